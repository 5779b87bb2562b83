import { actorParts, SogliaActorSheet } from "../../core/apps/actor-sheet.ts";
import type { RenderContext, RenderOptions } from "../../core/apps/mixin.ts";
import type { FormField } from "../../core/forms/drafts.ts";
import { notify, t } from "../../core/foundry/i18n.ts";
import { readTable } from "../data/settings.ts";
import { TownsfolkData } from "../data/townsfolk.ts";
import { standingView } from "./village-view.ts";
import { saveStatus } from "./village-window.ts";

export class TownsfolkSheet extends SogliaActorSheet {
  static override DEFAULT_OPTIONS: object = { classes: ["wulfach"], position: { width: 500, height: 440 } };
  static override PARTS = actorParts("wulfach/townsfolk", {});
  static override TABS = {
    primary: {
      tabs: [{ id: "notes", label: "SOGLIA.Pane.known" }, { id: "effects" }, { id: "gm" }],
      initial: "notes",
      labelPrefix: "SOGLIA.Pane",
    },
  };

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const { system } = this.document;
    return {
      ...(await super._prepareContext(options)),
      block: readTable().block,
      standing: system instanceof TownsfolkData && standingView(system),
    };
  }

  override _saveField(field: FormField, text: string): unknown {
    return field.name === "system.status" ? saveStatus(this.document.uuid, text) : super._saveField(field, text);
  }

  override async _onDropItem(): Promise<unknown> {
    return notify("warn", t("Refusal.wrongActor"));
  }
}
