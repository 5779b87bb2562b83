// "Hidden draws": what everyone may know of a hidden check. Whatever is not named here is sealed.

import { damageOf } from "./attack.ts";
import { type Attack, type Check, isHidden, rewardsWait } from "./check.ts";

export type StandIn = Partial<Omit<Check, "attack">> & { attack: Partial<Attack> | null };

/** The moves that any card could have led to. That one of the others was made would tell of the card. */
export const OPEN_MOVES = ["threshold", "draw", "withdraw", "defend", "extraDamage", "damage", "reveal"] as const;

/** Whether a reveal could still bring XP or a side effect. It does not depend on the cards. */
export function mayOweReward(check: Check): boolean {
  if (check.told) return check.told.mayOwe;
  const guard = check.attack?.guard;
  const drawer = check.card !== null && rewardsWait(check, check) && (check.hero || check.power !== null);
  return drawer || Boolean(guard && (guard.hero || guard.power) && rewardsWait(check, guard));
}

/** Who draws, with what, how far they have come, and an attack's hit and damage. Null if the check is not hidden. */
export function standIn(check: Check): StandIn | null {
  if (!isHidden(check)) return null;
  const { actor, name, hero, stat, power, phase, mode, day, attack } = check;
  const told = {
    hasThreshold: check.threshold !== null,
    drawn: check.card !== null,
    damage: attack && attack.stage !== "aim" ? damageOf(check) : 0,
    mayOwe: mayOweReward(check),
  };
  const blow = attack && {
    target: attack.target,
    name: attack.name,
    stage: attack.stage,
    dealt: attack.dealt,
    fell: attack.fell,
  };
  return { actor, name, hero, stat, power, phase, mode, day, attack: blow, told };
}
