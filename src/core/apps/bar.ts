import { shownGames } from "../games.ts";
import type { Actions } from "./actions.ts";
import { FRAMELESS, Window } from "./hosts.ts";
import { loadWindows } from "./open.ts";
import { Screen } from "./screen.ts";
import { partial } from "./templates.ts";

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
