import { type Actions, openSheet } from "../forms/actions.ts";
import { valuesIn } from "../forms/drafts.ts";
import { type GameDefinition, GAMES } from "../foundry/games.ts";
import { addSamples } from "../foundry/samples.ts";
import { partial } from "../foundry/templates.ts";
import { optionsOf } from "./dialog.ts";
import { windowsOf } from "./open.ts";
import { Screen } from "./screen.ts";

/** A world's first launch: the game, its one rules question, and sample characters. */
export class Welcome extends Screen {
  protected readonly body = "core/welcome";
  #choice = "";
  /** A redraw makes new buttons, so this is what keeps a second click from importing the samples again. */
  #beginning?: Promise<void>;

  get #chosen(): GameDefinition[] {
    return GAMES.filter(({ id }) => this.#choice === id || this.#choice === "both");
  }

  protected view(): object {
    return {
      games: optionsOf([...GAMES.map(({ id }) => id), "both"], "Game", this.#choice),
      sections: this.#chosen.map((chosen) => ({
        id: chosen.id,
        body: partial(`${chosen.id}/welcome`),
        ...windowsOf(chosen).welcome(),
      })),
    };
  }

  protected actions(): Actions {
    return {
      choose: (choice) => {
        if (!this.#beginning) this.#choice = choice;
        return this.host.render();
      },
      begin: () => (this.#beginning ??= this.#begin().finally(() => (this.#beginning = undefined))),
    };
  }

  async #begin(): Promise<void> {
    const answers = valuesIn(this.host.element);
    const [samples] = await Promise.all([
      answers.samples ? addSamples(this.#chosen) : [],
      game.settings.set("soglia", "game", this.#choice),
    ]);
    for (const chosen of this.#chosen) await windowsOf(chosen).begin(answers);
    await game.settings.set("soglia", "welcomed", true);
    await this.close();
    const first = samples.find(({ type }) => type === this.#chosen[0]?.actorTypes[0]);
    if (first) openSheet(first.uuid);
  }
}
