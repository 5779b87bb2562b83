import { refuse } from "../../core/rules/refusal.ts";
import type { Played } from "../../core/rules/steps.ts";
import { isAce } from "./cards.ts";
import { changeStat, isGlass } from "./character.ts";
import { type Attack, type Check, drawFor, isBlind, isHidden, type Scene } from "./check.ts";
import type { Random } from "./deck.ts";
import { type Bonus, creditXp, type Draw, newDraw } from "./draw.ts";

export function withAttack(check: Check, changes: Partial<Attack>): Check {
  return { ...check, attack: check.attack && { ...check.attack, ...changes } };
}

/** C22, C23: the card's value, less that of a successful defence. A defending Ace cancels it all. */
export function damageOf({ value, attack }: Check): number {
  const guard = attack?.guard?.success ? attack.guard : null;
  if (isAce(guard?.card ?? null)) return 0;
  return Math.max(0, (value ?? 0) + (attack?.extra ?? 0) - (guard?.value ?? 0));
}

/** Moves on from a defence card that has been turned up or chosen. */
export function settleGuard(check: Check, guard: Draw, scene: Scene): Played<Check> {
  return {
    state: withAttack(check, { guard, stage: guard.success === null ? "wild" : "damage" }),
    effects: isBlind(check) ? [] : creditXp(guard, scene.target),
  };
}

/** C23: an AGI check against the attack's total. */
export function defend(check: Check, bonus: Bonus, scene: Scene, random: Random): Played<Check> {
  const character = scene.target ?? refuse("targetGone");
  const kept = check.attack?.guard;
  const pending = kept ? { ...kept, ...bonus, threshold: check.total } : newDraw(character, "agi", check.total, bonus);
  const drawn = drawFor(pending, { character, hidden: isHidden(check) }, scene, random);
  const { state, effects = [] } = settleGuard(check, drawn.state, scene);
  return { state, effects: [...drawn.effects, ...effects] };
}

/** C9, C11: any damage at all takes a glass character down. */
export function applyDamage(check: Check, scene: Scene): Played<Check> {
  const target = scene.target ?? refuse("targetGone");
  const damage = damageOf(check);
  const left = target.pf.value;
  const shatters = damage > 0 && damage < left && isGlass(target);
  const dealt = shatters ? left : Math.min(damage, left);
  const fell = shatters ? "glass" : damage > 0 && dealt === left ? "out" : null;
  return {
    state: withAttack(check, { stage: "settled", dealt, fell }),
    effects: changeStat(target, "pf", -dealt),
  };
}
