import { refuse } from "../../core/rules/refusal.ts";
import type { Changed } from "../../core/rules/steps.ts";
import { powerInUse, usablePower } from "./able.ts";
import { isAce } from "./cards.ts";
import { changeStat, isGlass, pfLeft } from "./character.ts";
import {
  type Attack,
  type CardSource,
  type Check,
  type CheckContext,
  drawFor,
  isHidden,
  rewardsWait,
} from "./check.ts";
import { type Bonus, type Draw, newDraw } from "./draw.ts";
import { credit } from "./rewards.ts";

export function withAttack(check: Check, changes: Partial<Attack>): Check {
  return { ...check, attack: check.attack && { ...check.attack, ...changes } };
}

/** C22, C23: the card's value, less that of a successful defence. A defending Ace cancels it all. */
export function damageOf({ value, attack, told }: Check): number {
  if (told) return told.damage;
  const guard = attack?.guard?.success ? attack.guard : null;
  if (isAce(guard?.card ?? null)) return 0;
  return Math.max(0, (value ?? 0) + (attack?.extra ?? 0) - (guard?.value ?? 0));
}

/** Moves on from a defence card that has been turned up or chosen. */
export function settleGuard(check: Check, drawn: Draw, context: CheckContext, overtaken: boolean): Changed<Check> {
  const { state: guard, effects } = rewardsWait(check, drawn)
    ? { state: drawn, effects: [] }
    : credit(drawn, context.target, overtaken);
  return { state: withAttack(check, { guard, stage: guard.success === null ? "wild" : "damage" }), effects };
}

/** C23: an AGI check against the attack's total, or a power's, with its characteristic, its use and its side effect. */
export function defend(
  check: Check,
  { power, ...terms }: Bonus & Pick<Draw, "unseen"> & { power?: string },
  context: CheckContext,
  source: CardSource,
): Changed<Check> {
  const character = context.target ?? refuse("targetGone");
  const kept = check.attack?.guard;
  if (kept && power && power !== kept.power?.id) refuse("powerFixed");
  const powered = power ? { stat: usablePower(character, power).stat, power: powerInUse(character, power) } : {};
  const guard = kept ?? { ...newDraw(character, "agi", null, terms), ...powered };
  const pending = { ...guard, ...terms, threshold: check.total };
  const drawn = drawFor(pending, { character, hidden: isHidden(check) }, context, source);
  const { state, effects } = settleGuard(check, drawn.state, context, false);
  return { state, effects: [...drawn.effects, ...effects] };
}

/** C9, C11: any damage at all takes a glass character down. */
export function applyDamage(check: Check, context: CheckContext): Changed<Check> {
  const target = context.target ?? refuse("targetGone");
  const damage = damageOf(check);
  const left = pfLeft(target);
  const shatters = damage > 0 && damage < left && isGlass(target);
  const dealt = shatters ? left : Math.min(damage, left);
  const fell = shatters ? "glass" : damage > 0 && dealt === left ? "out" : null;
  return {
    state: withAttack(check, { stage: "settled", dealt, fell }),
    effects: changeStat(target, "pf", -dealt),
  };
}
