// C4: picking a joker's value. A hidden one counts 13 from the start, and may be picked afterwards.

import type { Changed } from "../../core/rules/steps.ts";
import { settleGuard, withAttack } from "./attack.ts";
import { isJoker, type Suit, WILD } from "./cards.ts";
import { changeStat, STATS } from "./character.ts";
import { type Check, type CheckContext, rewardsWait, settle } from "./check.ts";
import { counted, creditXp, type Draw } from "./draw.ts";

function countsByDefault({ card, value, suit }: Draw): boolean {
  return isJoker(card) && value !== null && suit === null;
}

/** The draw whose joker can be picked now. One that counts by default can, until play has built on it. */
export function jokerToPick(check: Check, { deck }: CheckContext): Draw | null {
  const { stage = "aim", guard = null } = check.attack ?? {};
  if (check.phase === "wild") return check;
  if (stage === "wild") return guard;
  if (check.day !== deck.day || stage === "settled") return null;
  const draw = stage === "damage" ? guard : check;
  return draw && countsByDefault(draw) ? draw : null;
}

function recounted(check: Check, value: number, suit: Suit | null): Check {
  const picked = counted(check, value, suit);
  return withAttack(picked, { stage: picked.success ? "defence" : "aim" });
}

export function pickJoker(check: Check, draw: Draw, value: number, suit: Suit, context: CheckContext): Changed<Check> {
  if (draw !== check) return settleGuard(check, counted(draw, value, suit), context);
  if (check.phase === "wild") return settle(counted(check, value, suit), context);
  const state = recounted(check, value, suit);
  const { actor } = context;
  if (!actor || !check.success || rewardsWait(check, check)) return { state, effects: [] };
  // C16: 13 succeeded and its side effect has fired, which a failure must take back.
  const refund = STATS.flatMap((stat) => changeStat(actor, stat, check.lost[stat]));
  return { state, effects: state.success ? creditXp(state, actor) : refund };
}

/** Undoes the pick of a joker that counted by default. */
export function unpicked(check: Check): Check {
  const guard = check.attack?.guard;
  if (guard && guard.success !== null) return withAttack(check, { guard: counted(guard, WILD.max, null) });
  return recounted(check, WILD.max, null);
}
