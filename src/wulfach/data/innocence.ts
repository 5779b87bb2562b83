import { choiceField, htmlField, sealedField, textField, wholeField } from "../../core/foundry/fields.ts";
import { notify, t } from "../../core/foundry/i18n.ts";
import { itemData, plays } from "../../core/foundry/people.ts";
import type { Reason } from "../../core/rules/refusal.ts";
import { fold } from "../../core/rules/text.ts";
import { isLost } from "../../core/seal/key-record.ts";
import { backRefusal, hasWeight, isFlipped, MAX_TOKENS, type Slip, SLIP_STATES } from "../rules/villager.ts";

const schema = () => ({
  state: choiceField(SLIP_STATES),
  tokens: wholeField({ max: MAX_TOKENS }),
  dice: wholeField({ max: MAX_TOKENS }),
  /** Empty until the flip. Before that the back is in `sealed`. */
  contrappasso: textField(),
  sealed: sealedField(),
  /** The front as it read when its back was sealed. */
  wording: textField(),
  /** The id of the user to whom the blank back was dealt. */
  writer: textField(),
  notes: htmlField(),
});

/** What a slip is called until someone writes on it, in each language. */
const UNWRITTEN = /^(new innocence|nuova innocenza|innocence|innocenza)( \(\d+\))?$/i;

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

  get isUnwritten(): boolean {
    return UNWRITTEN.test(this.parent.name);
  }

  /** A copy keeps the ciphertext, which opens only on the original. */
  get isSealed(): boolean {
    return Boolean(this.sealed.text) && this.sealed.for === this.parent.uuid && !this.isKeyLost;
  }

  get isKeyLost(): boolean {
    return Boolean(this.sealed.text) && isLost(this.sealed.text);
  }

  /** W13: the front no longer says what the back was written for. */
  get isReworded(): boolean {
    const differs = this.wording && this.wording !== this.parent.name && fold(this.wording) !== fold(this.parent.name);
    return Boolean(differs) && this.state === "intact" && this.isSealed;
  }

  /** W13: whoever was dealt the back, unless they have left or now play the character. */
  get dealtTo(): User | undefined {
    const user = game.users.get(this.writer);
    return user && !plays(user, this.parent.actor) ? user : undefined;
  }

  /** A consolidated slip will never be turned over. */
  get lacksBack(): boolean {
    return isFlipped(this) ? !this.contrappasso : this.state === "intact" && !this.isSealed && !this.isUnwritten;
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

  /** W16 */
  isDeletableBy(user: User): boolean {
    return user.isGM || !this.parent.actor || !hasWeight(this);
  }

  protected override async _preDelete(): Promise<boolean | undefined> {
    if (this.isDeletableBy(game.user)) return undefined;
    notify("warn", t("Refusal.slipHasWeight"));
    return false;
  }
}

export function innocencesOf(actor: Actor | null): InnocenceData[] {
  return itemData(actor).filter((system) => system instanceof InnocenceData);
}
