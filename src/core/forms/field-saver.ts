import { type Drafts, type FormField, keyOf, sendDrafts } from "./drafts.ts";

/** Saves the text of one field. It rejects if that is refused. */
export type SaveField = (field: FormField, text: string) => unknown;

/** Saves each field alone as it is finished, so that a form never writes back a value that someone else has changed. */
export class FieldSaver {
  /** Texts on their way to the server, which a redraw meanwhile must go on showing. */
  readonly #saving = new Map<string, { text: string }>();
  /** Leaving a field fires two events, and its text must not be refused twice. */
  readonly #justRefused = new Set<string>();

  constructor(
    private readonly drafts: Drafts,
    private readonly save: SaveField,
    private readonly roots: () => HTMLElement[],
  ) {}

  /** What the fields show in place of their stored values. */
  get unsaved(): Drafts {
    const saving = [...this.#saving].map(([key, { text }]) => [key, text] as const);
    return { ...Object.fromEntries(saving), ...this.drafts };
  }

  /** Whether the field has a text that is still to be sent. */
  isDue(field: FormField): boolean {
    return keyOf(field) in this.drafts && !this.#justRefused.has(keyOf(field));
  }

  async commit(field: FormField): Promise<void> {
    const key = keyOf(field);
    const text = this.drafts[key] ?? "";
    try {
      if ("clears" in field.dataset) await sendDrafts(this.drafts, [key], this.roots, () => this.save(field, text));
      else await this.#saveInPlace(field, text);
    } catch (error) {
      this.#justRefused.add(key);
      setTimeout(() => this.#justRefused.delete(key));
      throw error;
    }
  }

  /** Refused words stay in their field. A refused number or choice is put back. */
  async #saveInPlace(field: FormField, text: string): Promise<void> {
    const key = keyOf(field);
    const saving = { text };
    Reflect.deleteProperty(this.drafts, key);
    this.#saving.set(key, saving);
    try {
      await this.save(field, text);
    } catch (error) {
      const holdsWords = field.inputMode !== "numeric" && !field.matches("select") && text.trim() !== "";
      if (holdsWords) this.drafts[key] ??= text;
      throw error;
    } finally {
      if (this.#saving.get(key) === saving) this.#saving.delete(key);
    }
  }
}
