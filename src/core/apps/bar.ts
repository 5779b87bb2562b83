import { clickHandlers } from "../forms/actions.ts";
import { shownGames } from "../foundry/games.ts";
import { partial, templatePath } from "../foundry/templates.ts";
import { gameClickHandlers, windowsOf } from "./game-windows.ts";
import { FRAMELESS, type RenderContext, type RenderOptions, SogliaMixin } from "./mixin.ts";
import { openPanel } from "./panel.ts";

/** What everyone must always see, at the top of the screen. */
class TableBar extends SogliaMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    ...FRAMELESS,
    id: "soglia-bar",
    actions: clickHandlers({ panel: openPanel }),
  };
  static override PARTS = { bar: { template: templatePath("core/bar") } };

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const sections = shownGames().map(({ id }) => ({ id, body: partial(`${id}/bar`), ...windowsOf({ id }).bar() }));
    return { ...(await super._prepareContext(options)), sections };
  }
}

export function showBar(): Promise<unknown> {
  return new TableBar({ actions: gameClickHandlers() }).render({ force: true });
}
