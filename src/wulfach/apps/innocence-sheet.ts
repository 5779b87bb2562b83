import type { Actions } from "../../core/apps/actions.ts";
import { SogliaItemSheet } from "../../core/apps/item-sheet.ts";
import { askForContrappasso } from "../contrappasso.ts";
import { InnocenceData } from "../data/innocence.ts";
import { slipView } from "./slip-view.ts";

export class InnocenceSheet extends SogliaItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["wulfach"], position: { height: 480 } };

  readonly body = "wulfach/innocence";

  override view(): object {
    const { system, actor } = this.document;
    return { ...super.view(), slip: actor && system instanceof InnocenceData && slipView(system) };
  }

  override actions(): Actions {
    return { ...super.actions(), write: askForContrappasso };
  }
}
