import { explain } from "../foundry/i18n.ts";
import { seal } from "../referee/key-commands.ts";
import { refuse } from "../rules/refusal.ts";
import { unseal } from "../seal/seal.ts";

const PURPOSE = "notes";

/** A GM's notes on an actor. They are stored sealed, and are in the clear only in the sheet of a GM who opens them. */
export class PrivateNotes {
  /** The text, and the ciphertext that it came from or could not come from. */
  #opened = { sealed: "", text: "", problem: "" };
  /** A text on its way to the server, which a redraw meanwhile must go on showing. */
  #saving?: string;

  constructor(private readonly actor: Actor) {}

  get #stored(): { text: string; for: string } {
    return "privateNotes" in this.actor.system ? this.actor.system.privateNotes : refuse("wrongActor");
  }

  view(): object {
    const saving = this.#saving !== undefined && { sealed: this.#stored.text, text: this.#saving, problem: "" };
    const { sealed, text, problem } = saving || this.#opened;
    const current = sealed === this.#stored.text;
    return { open: current || !this.#stored.text, ...(current && { text, problem }) };
  }

  /** They open only on a GM's screen, so a copy of the actor can use the UUID that they were sealed for. */
  async open(): Promise<void> {
    const { text: sealed, for: uuid } = this.#stored;
    this.#opened = await unseal(sealed, PURPOSE, uuid).then(
      (text) => ({ sealed, text, problem: "" }),
      (error: unknown) => ({ sealed, text: "", problem: explain(error) }),
    );
  }

  async write(text: string): Promise<void> {
    if (text === this.#opened.text && this.#opened.sealed === this.#stored.text) return;
    const { uuid } = this.actor;
    this.#saving = text;
    try {
      const sealed = text && (await seal(text, PURPOSE, uuid));
      await this.actor.update({ system: { privateNotes: { text: sealed, for: uuid, author: game.user.id } } });
      if (this.#stored.text !== sealed) refuse("writeFailed");
      this.#opened = { sealed, text, problem: "" };
    } finally {
      if (this.#saving === text) this.#saving = undefined;
    }
  }
}
