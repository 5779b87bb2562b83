import { SheetScreen } from "../../core/apps/sheet.ts";
import type { Actions } from "../../core/forms/actions.ts";
import { askForContrappasso } from "../chat/slip-dialogs.ts";
import { InnocenceData } from "../data/innocence.ts";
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
