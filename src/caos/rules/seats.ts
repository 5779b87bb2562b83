// Who may do what on a check.

import type { Reason } from "../../core/rules/refusal.ts";
import { whyUnable } from "./able.ts";
import { isAce } from "./cards.ts";
import type { Character } from "./character.ts";
import { type Check, type CheckContext, hasThreshold, isBlind, isDrawn, isHidden } from "./check.ts";
import { eventOf } from "./draw.ts";
import { jokerToPick } from "./joker.ts";

export type MoveType =
  "threshold" | "draw" | "withdraw" | "wild" | "defend" | "extraDamage" | "damage" | "reveal" | "canon";

/** What a user is to a check. A GM owns both the actor and the target. */
export interface CheckSeat {
  gm: boolean;
  owner: boolean;
  target: boolean;
  /** Asked for the check, and so stands in for the author of its message. */
  requester: boolean;
}

export function sees(check: Check, seat: CheckSeat): boolean {
  if (!isHidden(check)) return true;
  return check.mode === "self" ? seat.requester : seat.gm || (seat.requester && !isBlind(check));
}

/** A bonus takes the place of the one on the card, so it is for those who can see that one. */
export function maySetBonus(check: Check, seat: CheckSeat): boolean {
  return seat.gm || sees(check, seat);
}

/** C14: whoever is asked for a check has had no say in it yet, and may bring a power to the draw. */
export function mayAddPower(check: Check): boolean {
  return !check.power && !isDrawn(check) && !check.attack;
}

/** C4, C5: the GM records a twist, the one who drew an Epic Moment or a rescue, and any player an NPC's rescue. */
export function mayRecord(check: Check, guard: boolean, seat: CheckSeat): boolean {
  const draw = guard ? check.attack?.guard : check;
  const event = draw && eventOf(draw);
  if (!event || seat.gm) return Boolean(event);
  if (event === "twist" || !sees(check, seat) || (guard && isHidden(check))) return false;
  return (guard ? seat.target : seat.owner) || (!draw.hero && !isHidden(check));
}

/** Why a kind of move is closed to a user, or null if it is open. Buttons and referee both ask here. */
export function whyNot(check: Check, type: MoveType, seat: CheckSeat, context: CheckContext): Reason | null {
  const stage = check.attack?.stage;
  const when = (now: boolean): Reason | null => (now ? null : "notNow");
  const asGM = seat.gm ? null : "gmOnly";
  const asOwner = !context.actor ? "actorGone" : seat.owner ? null : "notYours";
  const asTarget = !context.target ? "targetGone" : seat.target ? null : "notYours";
  const unable = (character: Character | null): Reason | null => character && whyUnable(character, seat.gm);
  const hit = stage === "defence" || stage === "damage";
  switch (type) {
    case "threshold":
      return when(check.phase === "waiting") ?? asGM ?? asOwner;
    case "draw":
      return (
        when(check.phase === "waiting") ??
        asOwner ??
        unable(context.actor) ??
        (hasThreshold(check) ? null : "noThreshold")
      );
    case "withdraw":
      return when(check.phase === "waiting") ?? (seat.gm ? null : isDrawn(check) ? "gmOnly" : asOwner);
    case "wild": {
      // Whatever the card, or the refusal would tell a joker from any other.
      if (!seat.gm && !sees(check, seat)) return "gmOnly";
      const draw = jokerToPick(check, context);
      if (!draw) return "notNow";
      return seat.gm ? null : draw === check ? asOwner : asTarget;
    }
    case "defend":
      if (stage === "damage" && isAce(check.card)) return "aceUndefended";
      return when(stage === "defence") ?? asTarget ?? unable(context.target);
    case "damage":
      return when(hit) ?? asTarget;
    case "extraDamage":
      return when(hit) ?? asGM;
    case "reveal":
      // Nobody else sees a draw made for oneself, so whoever asked for it may show it.
      return when(isHidden(check)) ?? (check.mode === "self" && seat.requester ? null : asGM);
    case "canon":
      return mayRecord(check, false, seat) || mayRecord(check, true, seat) ? null : "notDirector";
  }
}
