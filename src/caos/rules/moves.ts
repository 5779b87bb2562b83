import { refuse } from "../../core/rules/refusal.ts";
import type { Changed, Played, Step } from "../../core/rules/steps.ts";
import { powerInUse } from "./able.ts";
import { applyDamage, defend, withAttack } from "./attack.ts";
import { isAce, type Suit } from "./cards.ts";
import type { Character } from "./character.ts";
import { asOfToday, type Check, type CheckContext, drawCheck, isOvertaken, rewardsWait } from "./check.ts";
import { type Random, turningUp } from "./deck.ts";
import { type Bonus, type Draw, UNRESOLVED } from "./draw.ts";
import { jokerToPick, pickJoker, unpicked } from "./joker.ts";
import { credit } from "./rewards.ts";
import { type CheckSeat, mayAddPower, mayRecord, maySetBonus, sees, whyNot } from "./seats.ts";

/** What a draw may be made with. `card` is a real one. */
export type DrawTerms = Partial<Bonus> & { power?: string; card?: string };

export type CheckMove =
  | ({ type: "threshold"; threshold?: number } & Partial<Bonus>)
  | ({ type: "draw" } & DrawTerms)
  | ({ type: "defend" } & DrawTerms)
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

function bonusOf(move: Partial<Bonus>, current?: Bonus | null): Bonus {
  return { bonus: move.bonus ?? current?.bonus ?? 0, label: move.label ?? current?.label ?? "" };
}

/** Turns the cards up, and pays what waited for that. */
function reveal(check: Check, context: CheckContext): Changed<Check> {
  const paid = <D extends Draw>(draw: D, character: Character | null): Changed<D> =>
    rewardsWait(check, draw) ? credit(draw, character, isOvertaken(check, context)) : { state: draw, effects: [] };
  const own = paid(check, context.actor);
  const guard = check.attack?.guard && paid(check.attack.guard, context.target);
  return {
    state: withAttack({ ...own.state, revealed: true }, { guard: guard?.state ?? null }),
    effects: [...turningUp(context.deck, context.message), ...own.effects, ...(guard?.effects ?? [])],
  };
}

export function play(
  stored: Check,
  move: CheckMove,
  seat: CheckSeat,
  context: CheckContext,
  random: Random,
): Played<Check, CheckUndo> {
  const check = asOfToday(stored, context);
  const closed = whyNot(check, move.type, seat, context);
  if (closed) refuse(closed, { name: (move.type === "defend" ? check.attack : check)?.name ?? "" });
  const guard = check.attack?.guard;
  const unseen = !sees(check, seat);
  switch (move.type) {
    case "threshold": {
      const setsBonus = (move.bonus ?? move.label) !== undefined;
      const threshold = move.threshold ?? (setsBonus ? check.threshold : refuse("numberNeeded"));
      const earlier = [...check.earlier, { ...bonusOf({}, check), threshold: check.threshold }];
      const state = { ...check, ...bonusOf(move, check), threshold, earlier };
      // After an undo the card is already on the table, so the new threshold settles it.
      return check.card && threshold !== null ? drawCheck(state, context, random) : { state };
    }
    case "draw": {
      if ((move.bonus ?? move.label) !== undefined && !maySetBonus(check, seat)) refuse("hiddenBonus");
      if (move.power && !mayAddPower(check)) refuse("powerFixed");
      const power = move.power && context.actor ? powerInUse(context.actor, move.power) : check.power;
      return drawCheck({ ...check, ...bonusOf(move, check), power, unseen }, context, move.card ?? random);
    }
    case "withdraw":
      return { state: { ...check, phase: "done" } };
    case "wild": {
      const draw = jokerToPick(check, context) ?? refuse("notNow");
      const picked = pickJoker(check, draw, move.value, move.suit, context);
      return draw.value === null ? picked : { ...picked, undo: { counted: true } };
    }
    case "defend":
      return defend(check, { ...bonusOf(move, guard), unseen, power: move.power }, context, move.card ?? random);
    case "extraDamage":
      return { state: withAttack(check, { extra: move.amount }), undo: { extra: check.attack?.extra ?? 0 } };
    case "damage":
      return applyDamage(check, context);
    case "reveal":
      return reveal(check, context);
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
