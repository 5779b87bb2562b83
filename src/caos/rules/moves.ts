import { type Reason, refuse } from "../../core/rules/refusal.ts";
import type { Played, Step } from "../../core/rules/steps.ts";
import { applyDamage, defend, withAttack } from "./attack.ts";
import { isAce, type Suit } from "./cards.ts";
import {
  asOfToday,
  type Check,
  type CheckContext,
  credit,
  drawCheck,
  hasThreshold,
  isBlind,
  isDrawn,
  isHidden,
  powerInUse,
  rewardsWait,
} from "./check.ts";
import { type Random, turningUp } from "./deck.ts";
import { type Bonus, creditXp, type Draw, eventOf, UNRESOLVED } from "./draw.ts";
import { jokerToPick, pickJoker, unpicked } from "./joker.ts";

export type CheckMove =
  | ({ type: "threshold"; threshold: number } & Partial<Bonus>)
  | ({ type: "draw"; power?: string } & Partial<Bonus>)
  | ({ type: "defend" } & Partial<Bonus>)
  | { type: "wild"; value: number; suit: Suit }
  | { type: "extraDamage"; amount: number }
  | { type: "canon"; text: string; guard?: boolean }
  | { type: "damage" | "withdraw" | "reveal" };

export type CheckUndo = {
  /** The extra damage before the GM set it. */
  extra?: number;
  /** The joker already counted 13 before it was picked. */
  counted?: boolean;
};

/** The steps that undo can meet: the declaration, and every move but narration. */
export type UndoableCheckStep = Step<"check" | Exclude<CheckMove["type"], "canon">, CheckUndo>;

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
export function whyNot(check: Check, type: CheckMove["type"], seat: CheckSeat, context: CheckContext): Reason | null {
  const stage = check.attack?.stage;
  const when = (now: boolean): Reason | null => (now ? null : "notNow");
  const asGM = seat.gm ? null : "gmOnly";
  const asOwner = !context.actor ? "actorGone" : seat.owner ? null : "notYours";
  const asTarget = !context.target ? "targetGone" : seat.target ? null : "notYours";
  const hit = stage === "defence" || stage === "damage";
  switch (type) {
    case "threshold":
      return when(check.phase === "waiting") ?? asGM ?? asOwner;
    case "draw":
      return when(check.phase === "waiting") ?? asOwner ?? (hasThreshold(check) ? null : "noThreshold");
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
      return stage === "damage" && isAce(check.card) ? "aceUndefended" : (when(stage === "defence") ?? asTarget);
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

function bonusOf(move: Partial<Bonus>, current?: Bonus | null): Bonus {
  return { bonus: move.bonus ?? current?.bonus ?? 0, label: move.label ?? current?.label ?? "" };
}

export function play(
  stored: Check,
  move: CheckMove,
  seat: CheckSeat,
  context: CheckContext,
  random: Random,
): Played<Check, CheckUndo> {
  const check = asOfToday(stored, context.deck);
  const closed = whyNot(check, move.type, seat, context);
  if (closed) refuse(closed);
  const guard = check.attack?.guard;
  const unseen = !sees(check, seat);
  switch (move.type) {
    case "threshold": {
      const earlier = [...check.earlier, { ...bonusOf({}, check), threshold: check.threshold }];
      const state = { ...check, ...bonusOf(move, check), threshold: move.threshold, earlier };
      // After an undo the card is already on the table, so the new threshold settles it.
      return check.card ? drawCheck(state, context, random) : { state };
    }
    case "draw": {
      if ((move.bonus ?? move.label) !== undefined && !maySetBonus(check, seat)) refuse("hiddenBonus");
      if (move.power && !mayAddPower(check)) refuse("powerFixed");
      const power = move.power ? powerInUse(context, move.power) : check.power;
      return drawCheck({ ...check, ...bonusOf(move, check), power, unseen }, context, random);
    }
    case "withdraw":
      return { state: { ...check, phase: "done" } };
    case "wild": {
      const draw = jokerToPick(check, context) ?? refuse("notNow");
      const picked = pickJoker(check, draw, move.value, move.suit, context);
      return draw.value === null ? picked : { ...picked, undo: { counted: true } };
    }
    case "defend":
      return defend(check, { ...bonusOf(move, guard), unseen }, context, random);
    case "extraDamage":
      return { state: withAttack(check, { extra: move.amount }), undo: { extra: check.attack?.extra ?? 0 } };
    case "damage":
      return applyDamage(check, context);
    case "reveal": {
      const { state, effects } = rewardsWait(check, check) ? credit(check, context) : { state: check, effects: [] };
      const guardXp = guard && rewardsWait(check, guard) ? creditXp(guard, context.target) : [];
      const turned = turningUp(context.deck, context.message);
      return { state: { ...state, revealed: true }, effects: [...turned, ...effects, ...guardXp] };
    }
    case "canon":
      if (!mayRecord(check, move.guard ?? false, seat)) refuse("notDirector");
      if (move.guard && guard) return { state: withAttack(check, { guard: { ...guard, canon: move.text } }) };
      return { state: { ...check, canon: move.text } };
  }
}

/** The check as it was before its last standing step, except that drawn cards stay drawn. */
export function rewind(check: Check, step: UndoableCheckStep, context: CheckContext): Check {
  // Dawn takes back cards and restores uses, but leaves wounds.
  const isWound = step.type === "damage" || step.type === "extraDamage";
  if (check.card && check.day !== context.deck.day && !isWound) refuse("undoEarlierDay");
  const guard: Draw | null = check.attack?.guard ?? null;
  const unguard = (stage: "defence" | "wild"): Check =>
    withAttack(check, { stage, guard: guard && { ...guard, ...UNRESOLVED } });
  const reopened = withAttack({ ...check, ...UNRESOLVED }, { stage: "aim" });
  switch (step.type) {
    case "reveal":
      return { ...check, revealed: false };
    case "withdraw":
      return { ...check, phase: "waiting" };
    case "extraDamage":
      return withAttack(check, { extra: step.undo?.extra ?? 0 });
    case "damage": {
      const defended = isAce(check.card) || (guard !== null && guard.success !== null);
      return withAttack(check, { stage: defended ? "damage" : "defence", dealt: 0, fell: null });
    }
    case "defend":
      return unguard("defence");
    case "wild":
      if (step.undo?.counted) return unpicked(check);
      return guard && guard.success !== null ? unguard("wild") : { ...reopened, phase: "wild" };
    case "check":
    case "threshold":
    case "draw": {
      const terms = step.type === "threshold" && { ...check.earlier.at(-1), earlier: check.earlier.slice(0, -1) };
      if (check.phase !== "waiting") return { ...reopened, ...terms, phase: "waiting", threshold: null };
      return terms && !check.card ? { ...check, ...terms } : refuse("undoNothing");
    }
  }
}
