import { asField } from "../forms/drafts.ts";
import { t } from "../foundry/i18n.ts";
import { PrivateNotes } from "./private-notes.ts";

const NAME = "system.privateNotes";

interface Sheet {
  document: Actor;
  element: HTMLElement | undefined;
}

/** Someone else's words come in around the caret. */
function showText(field: HTMLTextAreaElement, text: string): void {
  const { value, selectionStart } = field;
  if (value === text) return;
  const isInPlace = text.startsWith(value.slice(0, selectionStart));
  const caret = isInPlace ? selectionStart : Math.max(0, selectionStart + text.length - value.length);
  field.value = text;
  field.setSelectionRange(caret, caret);
}

/** The private notes on a sheet. Their text and state are put straight into the page, so that typing redraws nothing. */
export class PrivateNotesField {
  constructor(private readonly sheet: Sheet) {}

  get #notes(): PrivateNotes {
    return PrivateNotes.of(this.sheet.document);
  }

  /** The sheet asks for this whenever anything changes. */
  view(): { open: boolean; problem: string } {
    if (this.sheet.element) this.showIn(this.sheet.element);
    return { open: this.#notes.isOpen, problem: this.#notes.unopened };
  }

  open(): Promise<void> {
    return this.#notes.open();
  }

  /** The text never reaches the sheet's own drafts, which a reload stores in the clear. */
  watchTyping(element: HTMLElement): void {
    const take = (event: Event): void => {
      const field = asField(event.target);
      if (field?.name !== NAME) return;
      event.stopPropagation();
      this.#notes.type(field.value);
      this.showIn(element);
    };
    for (const type of ["input", "change"]) element.addEventListener(type, take, { capture: true });
  }

  showIn(element: HTMLElement | undefined): void {
    const field = element?.querySelector<HTMLTextAreaElement>(`[name="${NAME}"]`);
    const status = element?.querySelector("[data-notes-state]");
    if (!field || !status) return;
    const { text, isSaved, unsaved } = this.#notes;
    showText(field, text);
    const progress = isSaved ? text && t("GM.notesSaved") : t("GM.notesSaving");
    const state = unsaved ? `${t("GM.notesKept")} ${unsaved}` : progress;
    if (status.textContent !== state) status.textContent = state;
    status.className = unsaved ? "s-alert" : "s-hint";
  }
}
