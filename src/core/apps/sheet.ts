import type { Actions } from "../forms/actions.ts";
import type { Changes, FieldValue } from "../forms/commit.ts";
import { notifyOnError } from "../foundry/i18n.ts";
import { documentAt } from "../foundry/people.ts";
import { refuse } from "../rules/refusal.ts";
import type { RenderOptions, SheetHost } from "./hosts.ts";
import { Screen } from "./screen.ts";

const LONGEST_CLICK_MS = 1000;

export async function save(document: Actor | Item, path: string, value: FieldValue | string[]): Promise<void> {
  if (!document.isOwner) refuse("notYours");
  if (path === "name" && !value) refuse("blank");
  await (document as Actor).update({ [path]: value });
}

/** What actor and item sheets share: saving one field at a time, the picture, and the rich-text notes. */
export abstract class SheetScreen<Document extends Actor | Item> extends Screen<SheetHost<Document>> {
  #shown = { notes: "", state: "" };
  #skipsNotes = false;
  #clicked?: Promise<unknown>;

  protected get document(): Document {
    return this.host.document;
  }

  protected view(): object {
    const { name, img, limited, uuid } = this.document;
    return { name, img, limited, uuid, editable: this.host.isEditable, gm: game.user.isGM };
  }

  protected actions(): Actions {
    const callback = (path: string): Promise<void> => notifyOnError(() => save(this.document, "img", path));
    const Picker = foundry.applications.apps.FilePicker.implementation;
    return { picture: () => new Picker({ type: "image", current: this.document.img ?? "", callback }).browse() };
  }

  /** A field named `self:<path>` saves to the sheet's own document. */
  protected override changes(): Changes {
    return { self: (value, path = "") => save(this.document, path, value) };
  }

  get #notes(): string {
    const { limited, system }: Actor | Item = this.document;
    return limited || !("notes" in system) ? "" : String(system.notes);
  }

  get #notesState(): string {
    return JSON.stringify([this.#notes, this.host.isEditable, this.document.limited]);
  }

  /** The rich-text editor, while someone is writing in it. */
  get #openEditor(): { value: string } | undefined {
    const editor = this.host.element.querySelector<HTMLInputElement & { open: boolean }>("prose-mirror");
    return editor?.open ? editor : undefined;
  }

  #saveNotes(notes: string): void {
    void notifyOnError(() => save(this.document, "system.notes", notes));
  }

  override closing(): void {
    const { value = this.#shown.notes } = this.#openEditor ?? {};
    const exists = this.document.pack ?? documentAt(this.document.uuid);
    if (exists && value !== this.#shown.notes) this.#saveNotes(value);
  }

  /** Leaves the notes out of a render unless they have changed, and always while someone is writing in them. */
  override chooseParts(options: RenderOptions): void {
    this.#skipsNotes = !options.isFirstRender && (this.#notesState === this.#shown.state || Boolean(this.#openEditor));
    if (this.#skipsNotes) options.parts = options.parts?.filter((part) => part !== "notes");
  }

  override async context(): Promise<object> {
    await this.#clicked;
    if (this.#skipsNotes) return super.context();
    const notes = this.#notes;
    this.#shown = { notes, state: this.#notesState };
    const options = { secrets: this.document.isOwner, relativeTo: this.document };
    const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(notes, options);
    return { ...(await super.context()), notes, enriched };
  }

  override drawn(): void {
    // Foundry disables every control of a sheet that the user cannot edit, and some of ours edit nothing.
    for (const control of this.host.element.querySelectorAll<HTMLButtonElement>("[data-always]"))
      control.disabled = false;
    super.drawn();
  }

  /** Pressing a button saves the field just left. A redraw before the release would swallow the click. */
  #holdForClick(button: Element): void {
    this.#clicked = new Promise((resolve) => {
      button.addEventListener("click", () => setTimeout(resolve), { once: true });
      setTimeout(resolve, LONGEST_CLICK_MS);
    });
  }

  protected override opened(element: HTMLElement): void {
    element.addEventListener("pointerdown", ({ target }) => {
      const button = (target as Element).closest("[data-do]");
      if (button) this.#holdForClick(button);
    });
    element.addEventListener("change", ({ target }) => {
      const editor = target as HTMLInputElement;
      if (editor.matches("prose-mirror")) this.#saveNotes(editor.value);
    });
  }
}
