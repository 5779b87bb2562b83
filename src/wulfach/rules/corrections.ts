// A value that a GM sets on a slip by hand has the consequences that it would have in play.

import { refuse } from "../../core/rules/refusal.ts";
import type { Effect, Value } from "../../core/rules/steps.ts";
import { changeInnocence, isFlipped, type RuleSettings, type Slip, type SlipState, type Villager } from "./villager.ts";

export type SlipField = "state" | "tokens" | "dice";

/** W17 */
const INNOCENCE: Record<SlipState, number> = { intact: 0, fading: 0, consolidated: 1, lost: -1 };

/** W12, W14, W16: tokens and extra dice change places as a slip starts or stops fading. */
function withState(slip: Slip, state: SlipState, goal: number): Slip {
  const held = slip.state === "fading" ? slip.dice : slip.state === "lost" ? 0 : slip.tokens;
  switch (state) {
    case "intact":
      return { ...slip, state, tokens: Math.min(held, goal - 1), dice: 0 };
    case "consolidated":
      return { ...slip, state, tokens: goal, dice: 0 };
    case "fading":
      return { ...slip, state, tokens: 0, dice: held || refuse("fadingNeedsDice") };
    case "lost":
      return { ...slip, state, tokens: 0, dice: 0 };
  }
}

/** The whole slip, once one of its fields has been set. */
export function corrected(slip: Slip, field: SlipField, value: string | number, settings: RuleSettings): Slip {
  if (value === slip[field]) return slip;
  if (field === "state") return withState(slip, value as SlipState, settings.consolidateAt);
  const count = Number(value);
  if (field === "dice") return { ...slip, dice: count, state: count ? "fading" : "lost" };
  return { ...slip, tokens: count, state: count >= settings.consolidateAt ? "consolidated" : "intact" };
}

export function innocenceChange(before: Slip, after: Slip, villager: Villager, settings: RuleSettings): Effect[] {
  return changeInnocence(villager, INNOCENCE[after.state] - INNOCENCE[before.state], settings);
}

/** W13: a slip turned face up again needs a new back, if its own has been read. */
export function spoilsBack(before: Slip, after: Slip): boolean {
  return !isFlipped(after) && before.contrappasso !== "";
}

/**
 * What changes on the slip beside the field that was set. A change of state records the back even if it stays, so that
 * undo is refused if the back has been read since.
 */
export function slipChanges(before: Slip, after: Slip, field: SlipField, sealed: string): Effect[] {
  const set = (name: string, set: Value, was: Value): Effect => ({
    target: before.uuid,
    path: `system.${name}`,
    set,
    was,
  });
  const others = (["state", "tokens", "dice"] as const).filter((name) => name !== field);
  const spoilt = spoilsBack(before, after);
  return [
    ...others.map((name) => set(name, after[name], before[name])),
    ...(after.state === before.state
      ? []
      : [set("contrappasso", spoilt ? "" : before.contrappasso, before.contrappasso)]),
    ...(spoilt ? [set("sealed.text", "", sealed)] : []),
  ];
}
