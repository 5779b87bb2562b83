import { button, h, refill } from "../chrome/dom.ts";
import { t } from "../words.ts";

/** A plain contenteditable in place of Foundry's editor: raw HTML in `value`, enriched HTML inside. */
export class ProseMirrorElement extends HTMLElement {
  static observedAttributes = ["open", "disabled"];
  #value: string | undefined;
  #enriched = "";
  #editor: HTMLElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editor?.innerHTML ?? this.#value ?? this.getAttribute("value") ?? "";
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get open(): boolean {
    return this.hasAttribute("open") || !this.hasAttribute("toggled");
  }

  set open(open: boolean) {
    this.toggleAttribute("open", open);
  }

  connectedCallback(): void {
    if (this.#value !== undefined) return;
    [this.#value, this.#enriched] = [this.value, this.innerHTML];
    this.#draw();
  }

  attributeChangedCallback(): void {
    if (this.#value === undefined) return;
    this.#save();
    this.#draw();
    this.#editor?.focus();
  }

  #save(): void {
    if (this.value === this.#value) return;
    this.#value = this.#enriched = this.value;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #draw(): void {
    const isEditing = this.open && !this.disabled;
    const editing = isEditing && {
      contenteditable: "true",
      tabindex: 0,
      role: "textbox",
      "aria-multiline": "true",
      "aria-label": t("Text"),
    };
    const content = h("div", {
      class: "editor-content",
      innerHTML: isEditing ? this.value : this.#enriched,
      ...editing,
    });
    this.#editor = isEditing ? content : undefined;
    const toggle = () => {
      this.#save();
      this.open = !isEditing;
    };
    refill(
      this,
      content,
      !this.disabled && button(t(isEditing ? "Save" : "Edit"), toggle, { class: isEditing ? "save" : "toggle" }),
    );
  }
}
