import { LIMITS } from "../../core/rules/limits.ts";
import { type Reason, refuse } from "../../core/rules/refusal.ts";
import type { Played, Step } from "../../core/rules/steps.ts";
import { type Act, type ActUndo, CONCESSION_TOKENS, isPlacing, type Side, SIDES, withDie } from "./act.ts";
import { rollExtra, sacrifice, slipToSacrifice } from "./sacrifice.ts";
import { place, type Placing } from "./tokens.ts";
import { fadingSlip, type RuleSettings, sacrificeable, type Villager } from "./villager.ts";

export type ActMove =
  | { type: "push"; die: number }
  | { type: "giveUp" | "keepTie" | "concedeTie" | "pass" }
  | { type: "rollExtra"; face?: number }
  | { type: "sacrifice"; innocence: string }
  | ({ type: "place" } & Placing)
  | { type: "say"; text: string; side?: Side };

/** The steps that undo can meet: the opening roll, and every move but narration. */
export type UndoableActStep = Step<"act" | Exclude<ActMove["type"], "say" | "pass">, ActUndo>;

/** What a user is to an act. A GM owns every character without playing it. */
export interface ActSeat extends Record<Side, boolean> {
  owner: boolean;
  /** A GM can always speak or pass for the opponent. */
  gm: boolean;
}

export interface ActContext {
  /** Null once the character has been deleted. */
  villager: Villager | null;
  settings: RuleSettings;
}

/** What only the referee can supply: an extra die's face, or the opened back of a slip. */
export interface Revealed {
  die?: number;
  contrappasso?: string;
}

/** The sides for which a user may speak. */
export function voices(seat: ActSeat): Side[] {
  return SIDES.filter((side) => seat[side] || (side === "opponent" && seat.gm));
}

/** The side of a line whose writer has not chosen one. On both sides, it is whichever has the turn. */
export function voice(act: Act, seat: ActSeat): Side | null {
  if (seat.player && seat.opponent) return act.turn;
  return seat.player ? "player" : (voices(seat)[0] ?? null);
}

/** Why a kind of move is closed to a user, or null if it is open. Buttons and referee both ask here. */
export function whyNot(
  act: Act,
  type: ActMove["type"],
  seat: ActSeat,
  { villager, settings }: ActContext,
): Reason | null {
  if (type === "say") {
    if (!voice(act, seat)) return "notInAct";
    return act.lines.length < LIMITS.lines ? null : "tooManyLines";
  }
  if (type === "pass") {
    if (!voices(seat).includes("opponent")) return "notOpponent";
    return act.phase === "climbing" && act.turn === "opponent" ? null : "notNow";
  }
  if (!villager) return "actorGone";
  if (!seat.owner) return "notYours";
  if (type === "place") return act.phase === "placing" ? null : "notNow";
  if (type === "keepTie" || type === "concedeTie") return act.phase === "tied" ? null : "notNow";
  if (act.phase !== "climbing") return "notNow";

  const allPushed = act.dice.every((die) => die.pushed);
  const waiting = settings.waitForTurn && act.turn === "opponent" ? "waitForOpponent" : null;
  switch (type) {
    case "giveUp":
      return null;
    case "push":
      return allPushed ? "noSuchDie" : waiting;
    case "sacrifice":
      if (!allPushed) return "pushAllFirst";
      if (fadingSlip(villager)) return "alreadyFading";
      return sacrificeable(villager).length ? null : "notSacrificeable";
    case "rollExtra":
      if (!allPushed) return "pushAllFirst";
      return fadingSlip(villager) ? waiting : "nothingFading";
  }
}

export function play(
  act: Act,
  move: ActMove,
  seat: ActSeat,
  context: ActContext,
  revealed: Revealed = {},
): Played<Act, ActUndo> {
  const closed = whyNot(act, move.type, seat, context);
  if (closed) refuse(closed);
  const villager = (): Villager => context.villager ?? refuse("actorGone");
  switch (move.type) {
    case "say": {
      const side = move.side ?? voice(act, seat) ?? refuse("notInAct");
      if (!voices(seat).includes(side)) refuse(side === "opponent" ? "notOpponent" : "notYours");
      // The player's line belongs to their push, so only the opponent's hands the turn over.
      const turn = side === "opponent" ? "player" : act.turn;
      return { state: { ...act, turn, lines: [...act.lines, { side, text: move.text }] } };
    }
    case "pass":
      return { state: { ...act, turn: "player" } };
    case "push":
      if (act.dice[move.die]?.pushed !== false) refuse("noSuchDie");
      return { state: withDie(act, move.die, true), undo: { die: move.die } };
    case "giveUp":
      // W9: the opponent speaks first.
      return { state: { ...act, phase: "done", outcome: "gaveUp", turn: "opponent" }, undo: { turn: act.turn } };
    case "keepTie":
      return { state: { ...act, phase: "done", outcome: "won" } };
    case "concedeTie":
      return { state: { ...act, phase: "placing", outcome: "conceded", award: CONCESSION_TOKENS, turn: "opponent" } };
    case "place":
      return place(act, move, villager(), context.settings);
    case "sacrifice":
      return sacrifice(act, slipToSacrifice(villager(), move.innocence), revealed.contrappasso ?? "");
    case "rollExtra":
      return rollExtra(act, revealed.die ?? refuse("notNow"), villager(), context.settings);
  }
}

/** The act as it was before its last standing step. `busy` says that the character has another act open. */
export function rewind(act: Act, step: UndoableActStep, { villager }: ActContext, busy: boolean): Act {
  if (step.type === "sacrifice") refuse("undoFlip");
  if (step.type === "act") refuse("undoRoll");
  if (!villager) refuse("actorGone");
  if (busy) refuse("undoLaterAct");
  switch (step.type) {
    case "push":
      return withDie(act, step.undo?.die ?? refuse("undoNothing"), false);
    case "giveUp":
      return { ...act, phase: "climbing", outcome: null, turn: step.undo?.turn ?? act.turn };
    case "place":
      // Tokens on a slip that is gone cannot be taken back, and may have been spent.
      if (act.fates.some((fate) => isPlacing(fate) && !villager.slips.some(({ id }) => id === fate.slip)))
        refuse("undoDepended");
      return { ...act, phase: "placing", reserved: 0, fates: act.fates.filter((fate) => !isPlacing(fate)) };
    case "rollExtra":
      if (step.undo?.lostSlip && fadingSlip(villager)) refuse("undoDepended");
      return { ...act, dice: act.dice.slice(0, -1), fates: step.undo?.lostSlip ? act.fates.slice(0, -1) : act.fates };
    case "keepTie":
    case "concedeTie":
      return { ...act, phase: "tied", outcome: null, award: 0, turn: "player" };
  }
}
