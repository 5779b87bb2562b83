import { actorParts, actorTabs, SogliaActorSheet } from "../../core/apps/actor-sheet.ts";
import type { RenderContext, RenderOptions } from "../../core/apps/mixin.ts";
import { clickHandlers } from "../../core/forms/actions.ts";
import { type FormField, keyOf } from "../../core/forms/drafts.ts";
import { typedWords } from "../../core/forms/typed-values.ts";
import { t } from "../../core/foundry/i18n.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { matches } from "../../core/rules/text.ts";
import { askForContrappasso } from "../chat/slip-dialogs.ts";
import { startActFor } from "../commands/acts.ts";
import { villagerData } from "../data/villager.ts";
import { INTENTS, PAIRINGS } from "../rules/intents.ts";
import { askConflict, askRansom } from "./dialogs.ts";
import { QualityRows } from "./quality-rows.ts";
import { villagerView } from "./villager-view.ts";

export class VillagerSheet extends SogliaActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["wulfach"],
    position: { width: 800, height: 850 },
    actions: clickHandlers<VillagerSheet>({
      intent(key) {
        return this.#act(PAIRINGS.find((pairing) => INTENTS[pairing].includes(key)) ?? "", key);
      },
      pairing(pairing) {
        return this.#act(pairing, this.drafts.intent);
      },
      addSlip() {
        return Item.implementation.create({ type: "innocence", name: t("Slip.new") }, { parent: this.document });
      },
      ransom() {
        return askRansom(this.document.uuid);
      },
      write: askForContrappasso,
      conflict: askConflict,
    }),
  };

  static override PARTS = actorParts("wulfach/header", { play: "wulfach/villager" });
  static override TABS = actorTabs("play");

  readonly #qualities = new QualityRows(this.document);

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    return {
      ...(await super._prepareContext(options)),
      ...villagerView(villagerData(this.document) ?? refuse("wrongActor")),
      qualities: this.#qualities.view(this.drafts),
    };
  }

  override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this._onTyping();
  }

  /** Searching hides buttons in place, which is quicker than a redraw. */
  override _onTyping(): void {
    const query = this.drafts.intent ?? "";
    for (const button of this.element.querySelectorAll<HTMLElement>("[data-action=intent]"))
      button.hidden = !matches(button.dataset.label ?? "", query);
  }

  override _saveField(field: FormField, text: string): unknown {
    if (!field.name.startsWith("system.qualities")) return super._saveField(field, text);
    return this.#qualities.save(keyOf(field), typedWords(field, text));
  }

  /** A slip arrives intact, with no tokens and a blank back. */
  override _droppedItemData(item: Item): Item.CreateData {
    const notes = "notes" in item.system ? item.system.notes : "";
    return { ...super._droppedItemData(item), system: { notes } };
  }

  async #act(pairing: string, intent?: string): Promise<void> {
    await startActFor(this.document, { pairing, intent });
    Reflect.deleteProperty(this.drafts, "intent");
    await this.render();
  }
}
