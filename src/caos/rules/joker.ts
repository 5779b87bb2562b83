// C4: picking a joker's value. A hidden one counts 13 from the start, and may be picked afterwards.

import type { Changed } from "../../core/rules/steps.ts";
import { settleGuard, withAttack } from "./attack.ts";
import { isJoker, type Suit, WILD } from "./cards.ts";
import { type Check, type CheckContext, isOvertaken, rewardsWait, settle } from "./check.ts";
import { counted, type Draw } from "./draw.ts";
import { creditAgain } from "./rewards.ts";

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
  const isCredited = draw.success === true && !rewardsWait(check, draw);
  if (draw === check) {
    if (check.phase === "wild") return settle(counted(check, value, suit), context);
    return creditAgain(recounted(check, value, suit), isCredited ? context.actor : null);
  }
  const picked = counted(draw, value, suit);
  if (draw.value === null) return settleGuard(check, picked, context, isOvertaken(check, context));
  const { state: guard, effects } = creditAgain(picked, isCredited ? context.target : null);
  return { state: withAttack(check, { guard }), effects };
}

/** Undoes the pick of a joker that counted by default. */
export function unpicked(check: Check): Check {
  const guard = check.attack?.guard;
  if (guard && guard.success !== null) return withAttack(check, { guard: counted(guard, WILD.max, null) });
  return recounted(check, WILD.max, null);
}
