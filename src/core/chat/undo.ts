import { exists, valueAt } from "../referee/effects.ts";
import { refuse } from "../rules/refusal.ts";
import { fits, type Played, reversed, standing, type Step } from "../rules/steps.ts";
import type { Card } from "./card.ts";

/** The step that this user may ask to undo: any for a GM, and their own of some types for a player. */
export function undoable({ steps, kind }: Card, user: User): Step | undefined {
  const step = standing(steps).at(-1);
  const own = step && step.user === user.id && kind.playerUndo?.includes(step.type);
  return user.isGM || own ? step : undefined;
}

/** Undo is a new step, which reads the record of the last one backwards. */
export function undo(card: Card, user: User): Played<object> {
  const step = undoable(card, user) ?? refuse(user.isGM ? "undoNothing" : "undoNotYours");
  const state = card.kind.rewind(card, step);
  const effects = reversed(step.effects).filter(({ target }) => exists(target));
  if (!effects.every((effect) => fits(effect, valueAt(effect.target, effect.path)))) refuse("undoDepended");
  return { state, effects };
}
