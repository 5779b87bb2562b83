import * as v from "valibot";
import { idInput, textInput, wholeInput } from "../../core/foundry/input.ts";
import { type MoveTable, NO_INPUT } from "../../core/referee/cards/move-table.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { SUITS, WILD } from "../rules/cards.ts";
import { MAX_SCORE, MAX_THRESHOLD } from "../rules/character.ts";
import type { CheckMove, UndoableCheckStep } from "../rules/moves.ts";
import { cardInput } from "./card-input.ts";

export const thresholdInput = wholeInput({ min: 0, max: MAX_THRESHOLD });
export const wildValueInput = wholeInput({ min: WILD.min, max: WILD.max });
export const bonusInputs = {
  bonus: v.optional(wholeInput({ min: -MAX_SCORE, max: MAX_SCORE })),
  label: v.optional(textInput({ max: LIMITS.label })),
};

export const drawInputs = { power: v.optional(idInput), card: v.optional(cardInput), ...bonusInputs };

const suitInput = v.pipe(v.string(), v.trim(), v.toUpperCase(), v.picklist(SUITS));
const canonInput = textInput({ max: LIMITS.line, required: true });

export const CHECK_MOVES: MoveTable<CheckMove, UndoableCheckStep> = {
  threshold: { input: v.object({ threshold: v.optional(thresholdInput), ...bonusInputs }), undoneBy: "gm" },
  draw: { input: v.object(drawInputs), undoneBy: "gm" },
  withdraw: { input: NO_INPUT, undoneBy: "gm" },
  wild: { input: v.object({ value: wildValueInput, suit: suitInput }), undoneBy: "gm" },
  defend: { input: v.object(drawInputs), undoneBy: "gm" },
  extraDamage: { input: v.object({ amount: wholeInput({ min: 0, max: MAX_SCORE }) }), undoneBy: "gm" },
  damage: { input: NO_INPUT, undoneBy: "gm" },
  reveal: { input: NO_INPUT, undoneBy: "gm" },
  canon: { input: v.object({ text: canonInput, guard: v.optional(v.boolean()) }), narration: true },
};
