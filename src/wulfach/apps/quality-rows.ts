import type { Drafts } from "../../core/forms/drafts.ts";
import { saveValue } from "../../core/forms/save-field.ts";
import { villagerData } from "../data/villager.ts";

interface Row {
  key: string;
  text: string;
}

/**
 * The fields of a villager's qualities. An index in the stored list changes as others are removed, so each field has a
 * lasting key, and an edit finds its quality by the text that it replaces.
 */
export class QualityRows {
  #rows: Row[] = [];
  #keysGiven = 0;
  #unsaved = 0;
  readonly #writes = new foundry.utils.Semaphore(1);

  constructor(private readonly actor: Actor) {}

  get #stored(): string[] {
    return villagerData(this.actor)?._source.qualities ?? [];
  }

  #newRow(text: string): Row {
    return { key: `quality-${this.#keysGiven++}`, text };
  }

  /** While edits are on their way, the list as they will leave it. A row that is being typed in stays, whoever removes it. */
  view(drafts: Drafts): Row[] {
    if (this.#unsaved) return this.#rows;
    const unmatched = [...this.#rows];
    const stored = this.#stored.map((text) => {
      const index = unmatched.findIndex((row) => row.text === text);
      return (index < 0 ? undefined : unmatched.splice(index, 1)[0]) ?? this.#newRow(text);
    });
    this.#rows = [...stored, ...unmatched.filter(({ key }) => key in drafts)];
    return this.#rows;
  }

  /** An empty text removes the quality, and a key that no row has adds one. */
  async save(key: string, text: string): Promise<void> {
    const before = this.#rows;
    const row = before.find((row) => row.key === key);
    if (text === (row?.text ?? "")) return;
    const edited = row
      ? before.map((other) => (other === row ? { key, text } : other))
      : [...before, this.#newRow(text)];
    this.#rows = edited.filter((row) => row.text);
    this.#unsaved++;
    try {
      await this.#writes.add(() => this.#replace(row?.text, text));
    } catch (error) {
      this.#rows = before;
      throw error;
    } finally {
      this.#unsaved--;
    }
  }

  #replace(old: string | undefined, text: string): Promise<void> {
    const stored = this.#stored;
    const index = old === undefined ? -1 : stored.indexOf(old);
    const qualities = index < 0 ? [...stored, text] : stored.with(index, text);
    return saveValue(this.actor, "system.qualities", qualities.filter(Boolean));
  }
}
