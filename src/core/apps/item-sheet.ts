import type { Actions } from "./actions.ts";
import type { Changes } from "./commit.ts";
import type { Drafts } from "./drafts.ts";
import { enlivenSheet, keepNotes, type Sheet, SHEET_OPTIONS, SHEET_PARTS } from "./sheet.ts";
import { sheetActions, sheetChanges, sheetContext, sheetView } from "./sheet.ts";

import api = foundry.applications.api;
import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

export abstract class SogliaItemSheet extends api.HandlebarsApplicationMixin(ItemSheetV2) implements Sheet {
  static override DEFAULT_OPTIONS: object = { ...SHEET_OPTIONS, position: { width: 440, height: 600 } };
  static override PARTS = SHEET_PARTS;

  abstract readonly body: string;
  readonly drafts: Drafts = {};

  view(): object {
    return sheetView(this);
  }

  actions(): Actions {
    return sheetActions(this);
  }

  changes(): Changes {
    return sheetChanges(this);
  }

  protected override _configureRenderOptions(options: object): void {
    super._configureRenderOptions(options);
    keepNotes(this, options);
  }

  protected override _prepareContext(options: object): Promise<ItemSheetV2.RenderContext> {
    return sheetContext(this, options) as Promise<ItemSheetV2.RenderContext>;
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    enlivenSheet(this);
  }
}
