import { explain } from "../foundry/i18n.ts";
import { actorAt } from "../foundry/people.ts";
import { tableChanged, watch } from "../foundry/watch.ts";
import { readNotes, versionOfNotes, writeNotes } from "../referee/secrets/sealed-notes.ts";
import { mergeTexts } from "../rules/merge.ts";
import { Refusal } from "../rules/refusal.ts";
import { actorsWithDrafts, forgetDraft, keepDraft, keptDraft } from "./notes-drafts.ts";

const PAUSE_MS = 600;
const RETRY_MS = 5000;

const byActor = new Map<string, PrivateNotes>();

/** A text whose key is gone for good may be written over. One whose key may yet turn up may not. */
function isBeyondOpening(error: unknown): boolean {
  return error instanceof Refusal && ["keyLost", "sealForeign"].includes(error.reason);
}

/** A GM's notes on one actor, as this tab has them. They are saved as they are typed, and outlive the sheet. */
export class PrivateNotes {
  text = "";
  /** Why the stored text does not open, and why the typed one is not saved. */
  unopened = "";
  unsaved = "";
  /** The stored text that `text` goes on from. */
  #base = { version: "", text: "" };
  #isInUse = false;
  #timer?: number;
  #work = Promise.resolve();

  private constructor(private readonly uuid: string) {}

  static of({ uuid }: { uuid: string }): PrivateNotes {
    const notes = byActor.get(uuid) ?? new PrivateNotes(uuid);
    byActor.set(uuid, notes);
    return notes;
  }

  get isSaved(): boolean {
    return this.text === this.#base.text;
  }

  /** Stored notes stay shut until they are asked for, in case someone is looking on. */
  get isOpen(): boolean {
    return this.#isInUse || this.#storedVersion() === "";
  }

  open(): Promise<void> {
    return this.#inTurn(async (actor) => {
      try {
        await this.#takeInStored(actor);
        this.#use();
      } catch (error) {
        this.unopened = explain(error);
      }
    });
  }

  type(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.#use();
    this.#keepDraft();
    this.#saveIn(PAUSE_MS);
  }

  /** Takes up what was typed before the page was last left. */
  async recover(): Promise<void> {
    const { base, text } = await keptDraft(this.uuid);
    this.#base = { version: "unknown", text: base };
    this.type(text);
    this.#saveIn(0);
  }

  #storedVersion(): string {
    const actor = actorAt(this.uuid);
    return actor ? versionOfNotes(actor) : this.#base.version;
  }

  /** From now on another GM's changes come in as they are made. */
  #use(): void {
    if (!this.#isInUse)
      watch(() => {
        if (this.isSaved && !this.unsaved && this.#storedVersion() !== this.#base.version) this.#saveIn(0);
      });
    this.#isInUse = true;
  }

  #keepDraft(): void {
    keepDraft(this.uuid, { base: this.#base.text, text: this.text }).catch(console.warn);
  }

  #saveIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => void this.#inTurn((actor) => this.#save(actor)), ms);
  }

  #inTurn(task: (actor: Actor) => Promise<void>): Promise<void> {
    this.#work = this.#work.then(async () => {
      const actor = actorAt(this.uuid);
      if (actor) await task(actor);
      tableChanged();
    });
    return this.#work;
  }

  async #takeInStored(actor: Actor): Promise<void> {
    const version = versionOfNotes(actor);
    if (version === this.#base.version) return;
    this.unopened = "";
    const text = await readNotes(actor).catch((error: unknown) => {
      if (!isBeyondOpening(error)) throw error;
      this.unopened = explain(error);
      return this.#base.text;
    });
    this.text = mergeTexts(this.#base.text, this.text, text);
    this.#base = { version, text };
  }

  async #save(actor: Actor): Promise<void> {
    try {
      await this.#takeInStored(actor);
      const { text } = this;
      if (!this.isSaved) {
        this.#base = { version: await writeNotes(actor, text, this.#base.version), text };
        this.unopened = "";
      }
      this.unsaved = "";
      if (this.isSaved) forgetDraft(this.uuid);
      else this.#keepDraft();
    } catch (error) {
      const isStale = error instanceof Refusal && error.reason === "stale";
      if (isStale && versionOfNotes(actor) !== this.#base.version) return this.#save(actor);
      // Otherwise this tab has missed the change that got there first.
      this.unsaved = explain(isStale ? new Refusal("reload") : error);
      this.#saveIn(RETRY_MS);
    }
  }
}

/** For the `ready` hook. A draft that cannot be opened now stays for the next visit. */
export function recoverPrivateNotes(): void {
  if (!game.user.isGM) return;
  for (const uuid of actorsWithDrafts()) {
    if (actorAt(uuid)) PrivateNotes.of({ uuid }).recover().catch(console.warn);
    else forgetDraft(uuid);
  }
}
