import { choiceField, htmlField, sealedField, textField, wholeField } from "../../core/foundry/fields.ts";
import { itemData, plays } from "../../core/foundry/people.ts";
import type { Reason } from "../../core/rules/refusal.ts";
import { backRefusal, isFlipped, MAX_TOKENS, type Slip, SLIP_STATES } from "../rules/villager.ts";

const schema = () => ({
  state: choiceField(SLIP_STATES),
  tokens: wholeField({ max: MAX_TOKENS }),
  dice: wholeField({ max: MAX_TOKENS }),
  /** Empty until the flip. Before that the back is in `sealed`. */
  contrappasso: textField(),
  sealed: sealedField(),
  notes: htmlField(),
});

export class InnocenceData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item> {
  static override defineSchema = schema;

  get slip(): Slip {
    const { id, uuid, name } = this.parent;
    return {
      id: id ?? "",
      uuid,
      name,
      state: this.state,
      tokens: this.tokens,
      dice: this.dice,
      contrappasso: this.contrappasso,
    };
  }

  /** A copy keeps the ciphertext, which opens only on the original. */
  get isSealed(): boolean {
    return Boolean(this.sealed.text) && this.sealed.for === this.parent.uuid;
  }

  /** A consolidated slip will never be turned over. */
  get lacksBack(): boolean {
    return isFlipped(this) ? !this.contrappasso : this.state === "intact" && !this.isSealed;
  }

  /** W13: why a user may not write the back, or null. */
  whyNotWrite(user: User): Reason | null {
    const { actor, pack } = this.parent;
    if (!actor || pack) return "notOnCharacter";
    const flipped = isFlipped(this);
    return backRefusal(
      {
        written: !flipped && this.isSealed,
        revealed: flipped && Boolean(this.contrappasso),
        author: this.sealed.author,
      },
      { id: user.id ?? "", isGM: user.isGM, plays: plays(user, actor) },
    );
  }
}

export function innocencesOf(actor: Actor | null): InnocenceData[] {
  return itemData(actor).filter((system) => system instanceof InnocenceData);
}
