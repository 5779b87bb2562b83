import { saveValue } from "../forms/save-field.ts";
import { notifyOnError } from "../foundry/i18n.ts";
import { documentAt } from "../foundry/people.ts";
import type { RenderContext, RenderOptions } from "./mixin.ts";

/** The rich-text notes of an actor or an item. They are a part of their own, so that no redraw interrupts their writer. */
export class NotesEditor {
  #shown = { notes: "", state: "" };

  constructor(private readonly sheet: { document: Actor | Item; isEditable: boolean; element: HTMLElement }) {}

  get #notes(): string {
    const { limited, system } = this.sheet.document;
    return limited || !("notes" in system) ? "" : String(system.notes);
  }

  get #state(): string {
    return JSON.stringify([this.#notes, this.sheet.isEditable, this.sheet.document.limited]);
  }

  /** The editor, while someone is writing in it. */
  get #open(): { value: string } | undefined {
    const editor = this.sheet.element.querySelector<HTMLInputElement & { open: boolean }>("prose-mirror");
    return editor?.open ? editor : undefined;
  }

  /** Leaves the notes out of a render unless they have changed, and always while someone is writing in them. */
  chooseParts(options: RenderOptions): void {
    if (options.isFirstRender || (this.#state !== this.#shown.state && !this.#open)) return;
    options.parts = options.parts?.filter((part) => part !== "notes");
  }

  async context(): Promise<RenderContext> {
    const { document } = this.sheet;
    const notes = this.#notes;
    this.#shown = { notes, state: this.#state };
    const options = { secrets: document.isOwner, relativeTo: document };
    return { notes, enriched: await foundry.applications.ux.TextEditor.implementation.enrichHTML(notes, options) };
  }

  onChange({ target }: Event): void {
    const editor = target as HTMLInputElement;
    if (editor.matches("prose-mirror")) this.#save(editor.value);
  }

  /** Foundry's editor may not save as its sheet closes. */
  onClose(): void {
    const { pack, uuid } = this.sheet.document;
    const written = this.#open?.value ?? this.#shown.notes;
    if (written !== this.#shown.notes && (pack ?? documentAt(uuid))) this.#save(written);
  }

  #save(notes: string): void {
    void notifyOnError(() => saveValue(this.sheet.document, "system.notes", notes));
  }
}
