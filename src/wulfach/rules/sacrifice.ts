import { refuse } from "../../core/rules/refusal.ts";
import { addEffect, type Played } from "../../core/rules/steps.ts";
import type { Act, ActUndo, Fate } from "./act.ts";
import {
  becomes,
  changeInnocence,
  fadingSlip,
  MAX_TOKENS,
  type RuleSettings,
  sacrificeable,
  type Slip,
  type Villager,
} from "./villager.ts";

export function slipToSacrifice(villager: Villager, id: string): Slip {
  return sacrificeable(villager).find((slip) => slip.id === id) ?? refuse("notSacrificeable");
}

/** W14: the slip turns over, and its tokens become extra dice. The contrappasso is "" for a blank back. */
export function sacrifice(act: Act, slip: Slip, contrappasso: string): Played<Act, ActUndo> {
  const fate: Fate = { slip: slip.id, name: slip.name, kind: "flipped", count: slip.tokens, contrappasso };
  return {
    state: { ...act, fates: [...act.fates, fate] },
    effects: [
      becomes(slip, "fading"),
      { target: slip.uuid, path: "system.tokens", set: 0 },
      { target: slip.uuid, path: "system.dice", set: slip.tokens },
      { target: slip.uuid, path: "system.contrappasso", set: contrappasso },
    ],
  };
}

/** W15, W16: one extra die joins the table, and with the last the innocence is lost. */
export function rollExtra(act: Act, value: number, villager: Villager, settings: RuleSettings): Played<Act, ActUndo> {
  const slip = fadingSlip(villager) ?? refuse("nothingFading");
  const last = slip.dice <= 1;
  const loss: Fate = { slip: slip.id, name: slip.name, kind: "lost", count: 0, contrappasso: slip.contrappasso };
  const dice = [...act.dice, { value, pushed: false }];
  return {
    state: { ...act, dice, turn: "player", fates: last ? [...act.fates, loss] : act.fates },
    undo: { lostSlip: last },
    effects: [
      ...addEffect(slip.uuid, "system.dice", slip.dice, -1, MAX_TOKENS),
      becomes(slip, last ? "lost" : "fading"),
      ...(last ? changeInnocence(villager, -1, settings) : []),
    ],
  };
}
