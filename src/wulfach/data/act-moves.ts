import * as v from "valibot";
import { idInput, textInput, wholeInput } from "../../core/foundry/input.ts";
import { type MoveTable, NO_INPUT } from "../../core/referee/cards/move-table.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { SIDES } from "../rules/act.ts";
import type { ActMove, UndoableActStep } from "../rules/moves.ts";
import { MAX_TOKENS } from "../rules/villager.ts";

const tokensInput = wholeInput({ min: 0, max: MAX_TOKENS });

export const ACT_MOVES: MoveTable<ActMove, UndoableActStep> = {
  push: { input: v.object({ die: wholeInput({ min: 0, max: 999 }) }), undoneBy: "maker", repeats: true },
  giveUp: { input: NO_INPUT, undoneBy: "gm" },
  keepTie: { input: NO_INPUT, undoneBy: "gm" },
  concedeTie: { input: NO_INPUT, undoneBy: "gm" },
  sacrifice: { input: v.object({ innocence: idInput }), undoneBy: "gm" },
  rollExtra: { input: v.object({ face: v.optional(v.number()) }), undoneBy: "gm" },
  place: {
    input: v.object({
      innocences: v.optional(v.record(idInput, tokensInput), {}),
      reserve: v.optional(tokensInput, 0),
    }),
    undoneBy: "maker",
  },
  say: {
    input: v.object({ text: textInput({ max: LIMITS.line, required: true }), side: v.optional(v.picklist(SIDES)) }),
    narration: true,
    repeats: true,
  },
  pass: { input: NO_INPUT, narration: true },
};
