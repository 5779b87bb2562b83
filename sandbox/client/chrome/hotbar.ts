import { TextEditor } from "../apps/text-editor.ts";
import { getDocumentClass } from "../documents/uuid.ts";
import { Hooks } from "../hooks.ts";
import { game } from "../state.ts";
import { t } from "../words.ts";
import { button, dropZone, h, refill } from "./dom.ts";

const SLOTS = ["1", "2", "3", "4", "5"];

export class Hotbar {
  readonly element = h("nav", { id: "hotbar", "aria-label": t("Hotbar") });

  render(): void {
    refill(
      this.element,
      SLOTS.map((slot) => this.#slot(slot)),
    );
  }

  #slot(slot: string): HTMLElement {
    const macro = game.macros.get(game.user.hotbar[slot] ?? "");
    const label = macro ? t("{name} (right-click to remove)", macro) : t("Empty slot {slot}", { slot });
    const oncontextmenu = (event: Event) => {
      event.preventDefault();
      return macro && game.user.assignHotbarMacro(null, slot);
    };
    const attributes = {
      "data-slot": slot,
      title: label,
      "aria-label": label,
      oncontextmenu,
      ...dropZone((event) => this.#drop(event, slot)),
    };
    return button(macro ? h("img", { src: macro.img, alt: "" }) : slot, () => macro?.execute(), attributes);
  }

  /** The slot reaches the hook as a string, as it comes from the element. */
  async #drop(event: DragEvent, slot: string): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("hotbarDrop", this, data, slot) || !data.uuid) return;
    const dropped = await getDocumentClass(data.type as string).fromDropData(data);
    const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render({ force: true });`;
    const opener = { name: dropped.name, type: "script", img: dropped._source.img, command };
    const macro = data.type === "Macro" ? dropped : await getDocumentClass("Macro").create(opener);
    await game.user.assignHotbarMacro(macro as typeof dropped, slot);
  }
}
