import { clickHandlers } from "../forms/actions.ts";
import { valuesIn } from "../forms/drafts.ts";
import { optionsOf } from "../forms/options.ts";
import { addBackdrops } from "../foundry/backdrops.ts";
import { GAME_IDS, type GameDefinition, GAMES } from "../foundry/games.ts";
import { playersOf } from "../foundry/people.ts";
import { addSamples } from "../foundry/samples.ts";
import { openSheet } from "../foundry/sheets.ts";
import { partial, templatePath } from "../foundry/templates.ts";
import { windowsOf } from "./game-windows.ts";
import { type RenderContext, type RenderOptions, SogliaMixin } from "./mixin.ts";

/** A sample comes in its player's language. */
function isInOwnLanguage(sample: Actor): boolean {
  return playersOf(sample).every(({ flags }) => (flags.soglia?.lang ?? game.i18n.lang) === game.i18n.lang);
}

/** A world's first launch: the game, its one rules question, and sample characters. */
class WelcomeWindow extends SogliaMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    id: "soglia-welcome",
    window: { title: "SOGLIA.Welcome.title" },
    position: { width: 620, top: 80 },
    actions: clickHandlers<WelcomeWindow>({
      choose(choice) {
        if (!this.#beginning) this.#choice = choice;
        return this.render();
      },
      begin() {
        this.#beginning = true;
        return this.#begin().finally(() => (this.#beginning = false));
      },
    }),
  };

  static override PARTS = { welcome: { template: templatePath("core/welcome") } };

  #choice = "";
  #beginning = false;

  get #chosen(): GameDefinition[] {
    return GAMES.filter(({ id }) => this.#choice === id || this.#choice === "both");
  }

  /** A game whose table makes its own characters, with its guidance, needs no samples. */
  get #sampled(): GameDefinition[] {
    return this.#chosen.filter(({ id }) => !this.drafts[`${id}.guided`]);
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    return {
      ...(await super._prepareContext(options)),
      games: optionsOf([...GAME_IDS, "both"], "Game", this.#choice),
      offersSamples: this.#sampled.length > 0,
      sections: this.#chosen.map(({ id }) => ({ id, body: partial(`${id}/welcome`), ...windowsOf({ id }).welcome() })),
    };
  }

  async #begin(): Promise<void> {
    const answers = valuesIn(this.element);
    const [samples] = await Promise.all([
      answers.samples ? addSamples(this.#sampled) : [],
      addBackdrops(this.#chosen),
      game.settings.set("soglia", "game", this.#choice),
    ]);
    for (const chosen of this.#chosen) await windowsOf(chosen).begin(answers);
    await game.settings.set("soglia", "welcomed", true);
    await this.close({ animate: false });
    const characters = samples.filter(({ type }) => type === this.#chosen[0]?.actorTypes[0]);
    const first = characters.find(isInOwnLanguage) ?? characters[0];
    if (first) await openSheet(first.uuid);
  }
}

export function welcomeIfNew(): void {
  if (game.settings.get("soglia", "welcomed") || game.actors.size || game.users.activeGM?.id !== game.user.id) return;
  void new WelcomeWindow().render({ force: true });
}
