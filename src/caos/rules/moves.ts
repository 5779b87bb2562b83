import { type Reason, refuse } from "../../core/rules/refusal.ts";
import type { Played, Step } from "../../core/rules/steps.ts";
import { applyDamage, defend, settleGuard, withAttack } from "./attack.ts";
import { isAce, type Suit } from "./cards.ts";
import {
  asOfToday,
  type Check,
  type CheckContext,
  credit,
  drawCheck,
  isBlind,
  isHidden,
  powerInUse,
  settle,
} from "./check.ts";
import type { Random } from "./deck.ts";
import { type Bonus, counted, creditXp, type Draw, eventOf, UNRESOLVED } from "./draw.ts";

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

/** A bonus takes the place of the one on the card, so it is for those who can see that one. */
export function maySetBonus(check: Check, seat: CheckSeat): boolean {
  return seat.gm || !isHidden(check) || (seat.requester && !isBlind(check));
}

/** C14: whoever is asked for a check has had no say in it yet, and may bring a power to the draw. */
export function mayAddPower({ power, card, attack }: Check): boolean {
  return !power && !card && !attack;
}

/** C4, C5: the GM records a twist, the one who drew an Epic Moment or a rescue, and any player an NPC's rescue. */
export function mayRecord(check: Check, guard: boolean, seat: CheckSeat): boolean {
  const draw = guard ? check.attack?.guard : check;
  const event = draw && eventOf(draw);
  if (!event || seat.gm) return Boolean(event);
  if (event === "twist" || isBlind(check) || (guard && isHidden(check))) return false;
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
      return when(check.phase === "waiting") ?? asOwner ?? (check.threshold === null ? "noThreshold" : null);
    case "withdraw":
      return when(check.phase === "waiting") ?? (seat.gm ? null : check.card ? "gmOnly" : asOwner);
    case "wild":
      if (check.phase !== "wild" && stage !== "wild") return "notNow";
      return seat.gm || isBlind(check) ? asGM : stage === "wild" ? asTarget : asOwner;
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
      return drawCheck({ ...check, ...bonusOf(move, check), power }, context, random);
    }
    case "withdraw":
      return { state: { ...check, phase: "done" } };
    case "wild":
      if (check.phase === "wild" || !guard) return settle(counted(check, move.value, move.suit), context);
      return settleGuard(check, counted(guard, move.value, move.suit), context);
    case "defend":
      return defend(check, bonusOf(move, guard), context, random);
    case "extraDamage":
      return { state: withAttack(check, { extra: move.amount }), undo: { extra: check.attack?.extra ?? 0 } };
    case "damage":
      return applyDamage(check, context);
    case "reveal": {
      const owed = [...credit(check, context.actor), ...(guard ? creditXp(guard, context.target) : [])];
      return { state: { ...check, revealed: true }, effects: isBlind(check) ? owed : [] };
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
