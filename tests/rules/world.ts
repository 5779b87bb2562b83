// A world of plain objects by UUID, which takes effects and keeps steps as the referee does.

import { CHECK_MOVES } from "../../src/caos/data/check-moves.ts";
import { withoutNarration } from "../../src/core/referee/cards/move-table.ts";
import { Refusal, refuse } from "../../src/core/rules/refusal.ts";
import { applied, fits, reversed, standing } from "../../src/core/rules/steps.ts";
import { ACT_MOVES } from "../../src/wulfach/data/act-moves.ts";

const MOVES = { ...ACT_MOVES, ...CHECK_MOVES };

export const standingSteps = (steps) => standing(withoutNarration(MOVES, steps));
export const revision = (steps) => withoutNarration(MOVES, steps).length;

export function valueAt(world, { target, path }) {
  return path.split(".").reduce((object, key) => object?.[key], world[target]);
}

function merged(old, value) {
  if (!value || typeof value !== "object") return value;
  const parts = Object.entries(value).map(([key, part]) => [key, merged(old?.[key], part)]);
  return { ...old, ...Object.fromEntries(parts) };
}

/** As in a Foundry update, an object is merged into the one that is there. A deleted target is skipped. */
export function apply(world, effects = []) {
  for (const effect of effects.filter(({ target }) => world[target])) {
    const keys = effect.path.split(".");
    const last = keys.pop();
    const parent = keys.reduce((object, key) => (object[key] ??= {}), world[effect.target]);
    parent[last] = merged(parent[last], applied(effect, parent[last]));
  }
}

export function record(world, card, type, { state, effects = [], undo }) {
  card.state = state;
  card.steps.push({ type, undo, effects });
  apply(world, effects);
  return state;
}

export function undo(world, card, rewind) {
  const step = standingSteps(card.steps).at(-1) ?? refuse("undoNothing");
  const state = rewind(step);
  const effects = reversed(step.effects).filter(({ target }) => world[target]);
  if (!effects.every((effect) => fits(effect, valueAt(world, effect)))) refuse("undoDepended");
  return record(world, card, "undo", { state, effects });
}

/** Why an action was refused, or null if it went through. Any other error is a failure. */
export function refusalOf(action) {
  try {
    action();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}
