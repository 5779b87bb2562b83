import * as v from "valibot";
import * as field from "../../core/fields.ts";
import { id, text, whole } from "../../core/input.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { SUITS, WILD } from "../rules/cards.ts";
import { MAX_SCORE, MAX_THRESHOLD, STATS } from "../rules/character.ts";
import { type Attack, type Check, MODES, PHASES } from "../rules/check.ts";
import type { Draw } from "../rules/draw.ts";
import type { Move } from "../rules/moves.ts";

type Schema<State> = Record<keyof State, foundry.data.fields.DataField.Any>;

const drawSchema = (): Schema<Draw> => ({
  actor: field.text(),
  name: field.text(),
  hero: field.flag(),
  stat: field.oneOf(STATS),
  score: field.whole(),
  daily: field.maybeText(),
  dailyValue: field.whole(),
  bonus: field.whole(0, MAX_SCORE, -MAX_SCORE),
  label: field.text(),
  threshold: field.maybeWhole(),
  card: field.maybeText(),
  value: field.maybeWhole(),
  suit: field.maybeText(),
  total: field.maybeWhole(),
  success: new foundry.data.fields.BooleanField({ nullable: true, initial: null }),
  canon: field.text(),
});

const attackSchema = (): Schema<Attack> => ({
  target: field.text(),
  name: field.text(),
  stage: field.text(),
  guard: field.maybe(drawSchema()),
  extra: field.whole(),
  dealt: field.whole(),
  fell: field.maybeText(),
});

export function checkSchema(): Schema<Check> {
  const loss = new foundry.data.fields.SchemaField({ pf: field.whole(), pp: field.whole(), agi: field.whole() });
  return {
    ...drawSchema(),
    phase: field.oneOf(PHASES),
    mode: field.oneOf(MODES),
    revealed: field.flag(),
    day: field.whole(1),
    power: field.maybe({ id: field.text(), name: field.text(), sideEffect: field.text(), loss }),
    attack: field.maybe(attackSchema()),
    earlier: new foundry.data.fields.ArrayField(new foundry.data.fields.ObjectField()),
  };
}

export const threshold = whole(0, MAX_THRESHOLD);
export const wildValue = whole(WILD.min, WILD.max);
export const bonusEntries = { bonus: v.optional(whole(-MAX_SCORE, MAX_SCORE)), label: v.optional(text(LIMITS.label)) };

export const checkMoves: v.GenericSchema<unknown, Move> = v.variant("type", [
  v.object({ type: v.literal("threshold"), threshold, ...bonusEntries }),
  v.object({ type: v.literal("draw"), power: v.optional(id), ...bonusEntries }),
  v.object({ type: v.literal("defend"), ...bonusEntries }),
  v.object({
    type: v.literal("wild"),
    value: wildValue,
    suit: v.pipe(v.string(), v.trim(), v.toUpperCase(), v.picklist(SUITS)),
  }),
  v.object({ type: v.literal("extraDamage"), amount: whole(0, MAX_SCORE) }),
  v.object({ type: v.literal("canon"), text: text(LIMITS.line, 1), guard: v.optional(v.boolean()) }),
  v.object({ type: v.picklist(["damage", "withdraw", "reveal"]) }),
]);
