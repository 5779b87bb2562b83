import { momentOf } from "../../foundry/games.ts";
import { type Reason, refuse } from "../../rules/refusal.ts";
import { type Effect, fits, type Played, reversed, type Step } from "../../rules/steps.ts";
import { latestOpeningOf } from "../cards/card-index.ts";
import { type ChatCard, isAbandoned, isUnfinished, standingSteps } from "../cards/cards.ts";
import { setBy, targetExists, valueAt } from "./effects.ts";
import { entryFor } from "../cards/move-table.ts";

/** What a new step must record of the time, if its maker may undo it. */
export function momentFor({ kind, state }: ChatCard, type: string): Pick<Step, "moment"> {
  return entryFor(kind.moves, type)?.undoneBy === "maker" ? { moment: momentOf(kind.game(state)) } : {};
}

/** A player's undo ends with their character's next act or check, or with the block or day. */
function isTooLate(card: ChatCard, step: Step): boolean {
  const { kind, state } = card;
  const latest = latestOpeningOf(kind.actor?.(state) ?? "");
  if (latest && latest.card !== card.id && latest.step.n > step.n) return true;
  // Steps of format 1 did not record their time.
  return step.moment === undefined ? !isUnfinished(card) : step.moment !== momentOf(kind.game(state));
}

/** A GM may ask to undo any step, and a player their own of some types. */
function whyNotUndo(card: ChatCard, step: Step, user: User): Reason | null {
  if (user.isGM) return null;
  if (step.user !== user.id || entryFor(card.kind.moves, step.type)?.undoneBy !== "maker") return "undoNotYours";
  return isTooLate(card, step) ? "undoTooLate" : null;
}

/** The step that this user may ask to undo. */
export function undoable(card: ChatCard, user: User): Step | undefined {
  const step = standingSteps(card).at(-1);
  return step && !isAbandoned(card) && !whyNotUndo(card, step, user) ? step : undefined;
}

/** Undo never leaves a value that nobody chose: no later step may have set it, even back to the same number. */
function canTakeBack(effect: Effect, step: Step): boolean {
  return [step.n, effect.since ?? 0].includes(setBy(effect)) && fits(effect, valueAt(effect.target, effect.path));
}

/** Undo is a new step, which reads the record of the last one backwards. */
export function undo(card: ChatCard, user: User): Played<object> {
  const step = standingSteps(card).at(-1) ?? refuse(user.isGM ? "undoNothing" : "undoNotYours");
  const closed = whyNotUndo(card, step, user);
  if (closed) refuse(closed);
  const state = card.kind.rewind(card, step);
  const effects = reversed(step.effects).filter(({ target }) => targetExists(target));
  if (!effects.every((effect) => canTakeBack(effect, step))) refuse("undoDepended");
  return { state, effects };
}
