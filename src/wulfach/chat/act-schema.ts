import * as v from "valibot";
import * as field from "../../core/fields.ts";
import { id, text, whole } from "../../core/input.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { type Act, PHASES, SIDES } from "../rules/act.ts";
import { PAIRINGS } from "../rules/intents.ts";
import type { Move } from "../rules/moves.ts";
import { ROLES } from "../rules/table.ts";
import { MAX_TOKENS } from "../rules/villager.ts";

export function actSchema(): Record<keyof Act, foundry.data.fields.DataField.Any> {
  return {
    actor: field.text(),
    name: field.text(),
    pairing: field.oneOf(PAIRINGS),
    intent: field.text(),
    role: field.oneOf(ROLES),
    opponent: field.text(),
    day: field.whole(1),
    d20s: new foundry.data.fields.ArrayField(field.whole()),
    threshold: field.whole(),
    dice: field.listOf({ value: field.whole(), pushed: field.flag() }),
    pool: field.whole(),
    total: field.whole(),
    phase: field.oneOf(PHASES),
    outcome: field.maybeText(),
    award: field.whole(),
    reserved: field.whole(),
    turn: field.oneOf(SIDES),
    lines: field.listOf({ side: field.oneOf(SIDES), text: field.text() }),
    fates: field.listOf({
      slip: field.text(),
      name: field.text(),
      kind: field.text(),
      count: field.whole(),
      contrappasso: field.text(),
    }),
  };
}

const tokens = whole(0, MAX_TOKENS);

export const actMoves: v.GenericSchema<unknown, Move> = v.variant("type", [
  v.object({ type: v.literal("push"), die: whole(0, 999) }),
  v.object({ type: v.picklist(["giveUp", "keepTie", "concedeTie", "rollExtra", "pass"]) }),
  v.object({ type: v.literal("sacrifice"), innocence: id }),
  v.object({
    type: v.literal("place"),
    innocences: v.optional(v.record(id, tokens), {}),
    reserve: v.optional(tokens, 0),
  }),
  v.object({ type: v.literal("say"), text: text(LIMITS.line, 1) }),
]);
