import { waitingCards } from "../chat/waiting.ts";
import { clickHandlers } from "../forms/actions.ts";
import { shownGames } from "../foundry/games.ts";
import { partial, templatePath } from "../foundry/templates.ts";
import { gameClickHandlers, windowsOf } from "./game-windows.ts";
import { FRAMELESS, type RenderContext, type RenderOptions, SogliaMixin } from "./mixin.ts";
import { openPanel } from "./panel.ts";
import { showOnStage } from "./stage.ts";
import { STATUS_ACTIONS, statusView } from "./status-view.ts";
import { waitingView } from "./waiting-view.ts";

/** What everyone must always see, at the top of the screen. */
class TableBar extends SogliaMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    ...FRAMELESS,
    id: "soglia-bar",
    actions: clickHandlers({ panel: openPanel, stage: showOnStage, ...STATUS_ACTIONS }),
  };
  static override PARTS = { bar: { template: templatePath("core/bar") } };

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const isShown = game.settings.get("soglia", "bar");
    const games = isShown ? shownGames() : [];
    // A hidden bar still shows what this user has to answer.
    const [first, ...rest] = waitingCards().filter(({ mine }) => isShown || mine);
    return {
      ...(await super._prepareContext(options)),
      sections: games.map(({ id }) => ({ id, body: partial(`${id}/bar`), ...windowsOf({ id }).bar() })),
      waiting: first && { ...waitingView(first), more: rest.filter(({ mine }) => mine === first.mine).length },
      status: statusView(),
    };
  }

  /** Modules that rearrange the interface may have taken `#ui-top` away. */
  override _insertElement(element: HTMLElement): void {
    (document.getElementById("ui-top") ?? document.body).append(element);
  }
}

export function showBar(): Promise<unknown> {
  return new TableBar({ actions: gameClickHandlers() }).render({ force: true });
}
