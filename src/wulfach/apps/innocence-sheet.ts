import type { Actions } from "../../core/apps/actions.ts";
import { SheetScreen } from "../../core/apps/sheet.ts";
import { InnocenceData } from "../data/innocence.ts";
import { askForContrappasso } from "./dialogs.ts";
import { slipView } from "./slip-view.ts";

export class InnocenceScreen extends SheetScreen<Item> {
  protected readonly body = "wulfach/innocence";

  protected override view(): object {
    const { system, actor } = this.document;
    return { ...super.view(), slip: actor && system instanceof InnocenceData && slipView(system) };
  }

  protected override actions(): Actions {
    return { ...super.actions(), write: askForContrappasso };
  }
}
