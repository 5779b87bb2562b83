import { type RenderContext, type RenderOptions, SogliaMixin } from "../../core/apps/mixin.ts";
import type { SheetMembers } from "../../core/apps/sheet-parts.ts";
import { type Actions, clickHandlers } from "../../core/forms/actions.ts";
import { templatePath } from "../../core/foundry/templates.ts";
import { repairDeck, reshuffle } from "../commands/deck.ts";
import { askHeroesForCheck } from "./check-dialogs.ts";
import { askNewDay } from "./day-dialogs.ts";
import { deckView } from "./deck-view.ts";

export const DECK_ACTIONS: Actions = {
  newDay: askNewDay,
  askChecks: askHeroesForCheck,
  reshuffle: () => reshuffle({}),
  repair: () => repairDeck({}),
};

/** Shows the Aces and the discards, and never the pile. */
export class DeckSheet extends SogliaMixin<SheetMembers<Cards>>(foundry.applications.api.DocumentSheetV2) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["caos"],
    window: { resizable: true },
    position: { width: 520 },
    actions: clickHandlers<DeckSheet>(DECK_ACTIONS),
  };

  static override PARTS = { deck: { template: templatePath("caos/deck-sheet") } };

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    return { ...(await super._prepareContext(options)), ...deckView() };
  }
}
