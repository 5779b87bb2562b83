import { type Game, GAMES } from "../games.ts";
import { addSamples } from "../samples.ts";
import { type Actions, openSheet } from "./actions.ts";
import { valuesIn } from "./drafts.ts";
import { optionsOf } from "./prompt.ts";
import { Window } from "./screen.ts";
import { partial } from "./templates.ts";

/** A world's first launch: the game, its one rules question, and sample characters. */
export class Welcome extends Window {
  static override DEFAULT_OPTIONS = {
    id: "soglia-welcome",
    window: { title: "SOGLIA.Welcome.title" },
    position: { width: 620, top: 80 },
  };

  readonly body = "core/welcome";
  #choice = "";

  get #chosen(): Game[] {
    return GAMES.filter(({ id }) => this.#choice === id || this.#choice === "both");
  }

  view(): object {
    return {
      games: optionsOf([...GAMES.map(({ id }) => id), "both"], "Game", this.#choice),
      sections: this.#chosen.map((chosen) => ({
        id: chosen.id,
        body: partial(`${chosen.id}/welcome`),
        ...chosen.welcome(),
      })),
    };
  }

  actions(): Actions {
    return {
      choose: (choice) => {
        this.#choice = choice;
        return this.render();
      },
      begin: () => this.#begin(),
    };
  }

  async #begin(): Promise<void> {
    const answers = valuesIn(this.element);
    const [samples] = await Promise.all([
      answers.samples ? addSamples(this.#chosen) : [],
      game.settings.set("soglia", "game", this.#choice),
    ]);
    for (const chosen of this.#chosen) await chosen.begin(answers);
    await game.settings.set("soglia", "welcomed", true);
    await this.close({ animate: false });
    const first = samples.find(({ type }) => type === this.#chosen[0]?.actorTypes[0]);
    if (first) openSheet(first.uuid);
  }
}

export function welcomeIfNew(): void {
  const isNew = !game.settings.get("soglia", "welcomed") && !game.actors.size;
  if (isNew && game.users.activeGM?.id === game.user.id) void new Welcome().render({ force: true });
}
