import type { Pairing } from "./intents.ts";
import type { Block, Role } from "./table.ts";

export const PHASES = ["climbing", "tied", "placing", "done"] as const;
export const OUTCOMES = ["won", "gaveUp", "conceded"] as const;
export const SIDES = ["opponent", "player"] as const;
export type Side = (typeof SIDES)[number];

/** W11 */
export const CONCESSION_TOKENS = 2;

export type PoolDie = { value: number; pushed: boolean };
export type Line = { side: Side; text: string };
export const FATE_KINDS = ["flipped", "lost", "placed", "consolidated"] as const;
/** Something that befell a slip in this act. `count` is the dice gained or the tokens placed. */
export type Fate = {
  slip: string;
  name: string;
  kind: (typeof FATE_KINDS)[number];
  count: number;
  contrappasso: string;
};

export interface Declaration {
  actor: string;
  name: string;
  pairing: Pairing;
  /** The key of a listed intent, or the player's own words. */
  intent: string;
  /** What the player added to a listed intent. */
  words: string;
  role: Role;
  /** The user who held the role at the act's latest step in play, or "". */
  opponent: string;
  day: number;
  /** Acts of format 1 have none. */
  block: Block | null;
  /** Some of its dice were rolled at a real table. */
  byHand: boolean;
}

export interface Act extends Declaration {
  d20s: number[];
  threshold: number;
  dice: PoolDie[];
  /** How many of the dice are the pool. The rest are extra dice. */
  pool: number;
  total: number;
  phase: (typeof PHASES)[number];
  outcome: (typeof OUTCOMES)[number] | null;
  award: number;
  reserved: number;
  turn: Side;
  lines: Line[];
  fates: Fate[];
}

export type ActUndo = {
  /** The index of the die that was pushed. */
  die?: number;
  /** Whose turn it was when the player gave up. */
  turn?: Side;
  /** The extra die was the slip's last. */
  lostSlip?: boolean;
};

/** W5, W6: the highest d20 is the threshold, and the opponent speaks first. */
export function startAct(declaration: Declaration, d6s: number[], d20s: number[]): Act {
  return {
    ...declaration,
    d20s,
    threshold: Math.max(...d20s),
    dice: d6s.map((value) => ({ value, pushed: false })),
    pool: d6s.length,
    total: 0,
    phase: "climbing",
    outcome: null,
    award: 0,
    reserved: 0,
    turn: "opponent",
    lines: [],
    fates: [],
  };
}

/** W7, W8, W10: only pushed dice count, and the climb ends the moment they reach the threshold. */
export function withDie(act: Act, index: number, pushed: boolean): Act {
  const dice = act.dice.map((die, i) => (i === index ? { ...die, pushed } : die));
  const total = dice.reduce((sum, die) => sum + (die.pushed ? die.value : 0), 0);
  const over = total - act.threshold;
  const moved = { ...act, dice, total, turn: pushed && over < 0 ? "opponent" : "player" } as const;
  if (over > 0) return { ...moved, phase: "placing", outcome: "won", award: over };
  return { ...moved, phase: over === 0 ? "tied" : "climbing", outcome: null, award: 0 };
}

/** A GM ends the act where it stands. Tokens that wait to be placed are lost. */
export function abandoned(act: Act): Act {
  return { ...act, phase: "done", award: 0 };
}

/** The block of an act that stored none is the one in which its role usually opposes. */
export function blockOf({ block, role }: Act): Block {
  return block ?? (role === "werewolf" ? "night" : "day");
}

/** Tokens that found no legal place (W12). */
export function lostTokens(act: Act): number {
  const placed = act.fates.reduce((sum, fate) => sum + (isPlacing(fate) ? fate.count : 0), 0);
  return act.phase === "done" ? act.award - act.reserved - placed : 0;
}

export function isPlacing(fate: Fate): boolean {
  return fate.kind === "placed" || fate.kind === "consolidated";
}
