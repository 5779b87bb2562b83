import * as v from "valibot";
import { parseInput } from "../../foundry/input.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Step } from "../../rules/steps.ts";

export type AnyMove = { type: string };

/** What the referee and the buttons need to know of one type of move. */
export interface MoveEntry {
  /** The schema of everything in the move but its type. */
  input: v.GenericSchema<unknown, object>;
  /** Narration changes nothing that a move rests on, so it makes no move stale and undo passes over it. */
  narration?: true;
  /** A GM can undo any move. "maker" also lets the player who made it. */
  undoneBy?: "gm" | "maker";
  /** A second click asks for another such move, even while the first is on its way. */
  repeats?: true;
}

/** A card's moves, one entry for each type in `Move`. Those that are not among the `Undoable` steps are narration. */
export type MoveTable<Move extends AnyMove, Undoable extends Step> = {
  [Type in Move["type"]]: MoveEntry & {
    input: v.GenericSchema<unknown, Omit<Move & { type: Type }, "type">>;
  } & (Type extends Undoable["type"] ? { undoneBy: string; narration?: never } : { narration: true });
};

export const NO_INPUT = v.object({});

export function entryFor(moves: Record<string, MoveEntry>, type: string): MoveEntry | undefined {
  return Object.hasOwn(moves, type) ? moves[type] : undefined;
}

export function isNarration(moves: Record<string, MoveEntry>, type: string): boolean {
  return entryFor(moves, type)?.narration ?? false;
}

export function withoutNarration(moves: Record<string, MoveEntry>, steps: readonly Step[]): Step[] {
  return steps.filter(({ type }) => !isNarration(moves, type));
}

/** An untrusted move as its entry describes it, or a refusal. Every card has undo and abandon. */
export function parseMove(moves: Record<string, MoveEntry>, move: AnyMove): AnyMove {
  const { type } = move;
  if (type === "undo" || type === "abandon") return { type };
  const { input } = entryFor(moves, type) ?? refuse("invalid", { field: "type" });
  return { ...parseInput(input, move), type };
}
