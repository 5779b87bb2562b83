import { SogliaItemSheet } from "../../core/apps/item-sheet.ts";
import type { RenderContext, RenderOptions } from "../../core/apps/mixin.ts";
import { NOTES_PART } from "../../core/apps/sheet-parts.ts";
import { clickHandlers } from "../../core/forms/actions.ts";
import { templatePath } from "../../core/foundry/templates.ts";
import { askForContrappasso } from "../chat/back-dialog.ts";
import { InnocenceData } from "../data/innocence.ts";
import { slipView } from "./slip-view.ts";

export class InnocenceSheet extends SogliaItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["wulfach"],
    position: { width: 480, height: 460 },
    actions: clickHandlers({ write: askForContrappasso }),
  };

  static override PARTS = {
    body: { template: templatePath("wulfach/innocence"), scrollable: [""] },
    notes: NOTES_PART,
  };

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const { system, actor } = this.document;
    return {
      ...(await super._prepareContext(options)),
      slip: actor && system instanceof InnocenceData && slipView(system),
    };
  }
}
