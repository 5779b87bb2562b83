import type { Actions } from "../forms/actions.ts";
import { shownGames } from "../foundry/games.ts";
import { partial } from "../foundry/templates.ts";
import { FRAMELESS, Window } from "./hosts.ts";
import { loadWindows } from "./open.ts";
import { Screen } from "./screen.ts";

/** What everyone must always see, at the top of the screen. It leans on none of Foundry's own markup. */
class Bar extends Screen {
  protected readonly body = "core/bar";

  protected view(): object {
    return {
      sections: shownGames().map((shown) => ({ id: shown.id, body: partial(`${shown.id}/bar`), ...shown.bar() })),
    };
  }

  protected async actions(): Promise<Actions> {
    return (await loadWindows()).tableActions();
  }
}

export function showBar(): Promise<unknown> {
  return new Window({ id: "soglia-bar", window: FRAMELESS }, (host) => new Bar(host)).render({ force: true });
}
