import type { Actions } from "../../core/apps/actions.ts";
import type { Changes } from "../../core/apps/commit.ts";
import type { Drafts } from "../../core/apps/drafts.ts";
import { contextOf, enliven, MAIN_PART, type Screen } from "../../core/apps/screen.ts";
import { SHEET_OPTIONS } from "../../core/apps/sheet.ts";
import { deckActions, deckView } from "./table-view.ts";

import api = foundry.applications.api;

/** Shows the Aces and the discards, and never the pile. */
export class DeckSheet extends api.HandlebarsApplicationMixin(api.DocumentSheetV2)<Cards> implements Screen {
  static override DEFAULT_OPTIONS: object = {
    ...SHEET_OPTIONS,
    classes: ["soglia-app", "caos"],
    position: { width: 520 },
  };
  static override PARTS = { main: MAIN_PART };

  readonly body = "caos/deck-sheet";
  readonly drafts: Drafts = {};

  view(): object {
    return deckView();
  }

  actions(): Actions {
    return deckActions;
  }

  changes(): Changes {
    return {};
  }

  protected override _prepareContext(): Promise<api.DocumentSheetV2.RenderContext<Cards>> {
    return contextOf(this) as Promise<api.DocumentSheetV2.RenderContext<Cards>>;
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    enliven(this);
  }
}
