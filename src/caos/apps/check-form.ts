import type { Drafts } from "../../core/forms/drafts.ts";
import { characterOf } from "../data/character.ts";
import { whyUnusable } from "../rules/character.ts";
import { targetedBy, targetsFor } from "./targets.ts";

/** The fields of a check's dialog, some of which follow one another or the table. */
export class CheckForm {
  #power?: string;
  #targeted?: string;

  /** `start` is what the fields hold at first. */
  constructor(
    readonly actor: Actor,
    private readonly start: Drafts,
  ) {
    this.#power = start.stat ? start.power : undefined;
  }

  /** Brings the dialog's drafts up to date, and gives every choice as it now stands. */
  follow(drafts: Drafts): Drafts {
    for (const [key, value] of Object.entries(this.start)) drafts[key] ??= value;
    this.#followPower(drafts);
    this.#followTarget(drafts);
    return drafts;
  }

  /** A power brings its characteristic with it, and one that has run out is no longer chosen. */
  #followPower(drafts: Drafts): void {
    const power = characterOf(this.actor)?.powers.find(({ id }) => id === drafts.power);
    if (power && power.id !== this.#power) drafts.stat = power.stat;
    if (!power || whyUnusable(power)) drafts.power = "";
    drafts.stat ||= "agi";
    this.#power = drafts.power;
  }

  /** A single targeted token is chosen, whenever it is targeted. With none or several, the user must pick. */
  #followTarget(drafts: Drafts): void {
    const uuids = targetedBy(this.actor).map(({ uuid }) => uuid);
    const isPreset = this.#targeted === undefined && drafts.target;
    if (uuids.join() !== this.#targeted && !isPreset) drafts.target = uuids.length === 1 ? uuids.join() : "";
    if (!targetsFor(this.actor).some(({ uuid }) => uuid === drafts.target)) drafts.target = "";
    this.#targeted = uuids.join();
  }
}
