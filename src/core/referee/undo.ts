import { refuse } from "../rules/refusal.ts";
import { fits, type Played, reversed, type Step } from "../rules/steps.ts";
import { type ChatCard, isAbandoned, standingSteps } from "./cards.ts";
import { targetExists, valueAt } from "./effects.ts";
import { entryFor } from "./move-table.ts";

/** The step that this user may ask to undo: any for a GM, and their own of some types for a player. */
export function undoable(card: ChatCard, user: User): Step | undefined {
  if (isAbandoned(card)) return undefined;
  const step = standingSteps(card).at(-1);
  const own = step && step.user === user.id && entryFor(card.kind.moves, step.type)?.undoneBy === "maker";
  return user.isGM || own ? step : undefined;
}

/** Undo is a new step, which reads the record of the last one backwards. */
export function undo(card: ChatCard, user: User): Played<object> {
  const step = undoable(card, user) ?? refuse(user.isGM ? "undoNothing" : "undoNotYours");
  const state = card.kind.rewind(card, step);
  const effects = reversed(step.effects).filter(({ target }) => targetExists(target));
  if (!effects.every((effect) => fits(effect, valueAt(effect.target, effect.path)))) refuse("undoDepended");
  return { state, effects };
}
