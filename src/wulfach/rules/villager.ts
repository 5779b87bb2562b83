import type { Reason } from "../../core/rules/refusal.ts";
import { addEffect, type Effect, type Value } from "../../core/rules/steps.ts";
import { MAX_SCORE } from "./intents.ts";

export const SLIP_STATES = ["intact", "consolidated", "fading", "lost"] as const;
export type SlipState = (typeof SLIP_STATES)[number];
export const MAX_TOKENS = 30;

export interface Slip {
  id: string;
  uuid: string;
  name: string;
  state: SlipState;
  tokens: number;
  /** Extra dice not rolled yet. */
  dice: number;
  contrappasso: string;
}

export interface Villager {
  uuid: string;
  innocence: number;
  reserve: number;
  slips: Slip[];
}

export interface RuleSettings {
  /** W12 */
  consolidateAt: number;
  /** W7 */
  waitForTurn: boolean;
  /** W17 */
  autoInnocence: boolean;
}

export function isFlipped({ state }: Pick<Slip, "state">): boolean {
  return state === "fading" || state === "lost";
}

export function fadingSlip({ slips }: Villager): Slip | undefined {
  return slips.find((slip) => slip.state === "fading");
}

/** W14, W16: intact slips with a token, and none while another is fading. */
export function sacrificeable(villager: Villager): Slip[] {
  return fadingSlip(villager) ? [] : villager.slips.filter((slip) => slip.state === "intact" && slip.tokens > 0);
}

/** Recorded even when the state stays the same, so that undo can tell if the slip has moved on since. */
export function becomes(slip: Slip, state: SlipState): Effect {
  return { target: slip.uuid, path: "system.state", set: state, was: slip.state };
}

/**
 * What goes with a state that a GM sets by hand. Tokens and extra dice change places as the slip starts or stops fading.
 * W13: a slip turned face up again needs a new back, if its own has been read. The step records the back either way, so
 * undo is refused if the back has been read since.
 */
export function alongWith(slip: Slip, state: SlipState, sealed: string): Effect[] {
  const set = (field: string, set: Value, was: Value): Effect => ({
    target: slip.uuid,
    path: `system.${field}`,
    set,
    was,
  });
  const counts = (tokens: number, dice: number): Effect[] => [
    set("tokens", tokens, slip.tokens),
    set("dice", dice, slip.dice),
  ];
  const spoilt = !isFlipped({ state }) && slip.contrappasso !== "";
  return [
    ...(state === "fading" ? counts(0, slip.tokens || slip.dice) : []),
    ...(slip.state === "fading" ? counts(isFlipped({ state }) ? 0 : slip.dice, 0) : []),
    set("contrappasso", spoilt ? "" : slip.contrappasso, slip.contrappasso),
    ...(spoilt ? [set("sealed.text", "", sealed)] : []),
  ];
}

/** W17 */
export function changeInnocence(villager: Villager, amount: number, settings: RuleSettings): Effect[] {
  return settings.autoInnocence
    ? addEffect(villager.uuid, "system.innocence", villager.innocence, amount, MAX_SCORE)
    : [];
}

/** W13: someone who does not play the character writes a blank back; its author or a GM may replace a written one. */
export function backRefusal(
  back: { written: boolean; revealed: boolean; author: string },
  user: { id: string; isGM: boolean; plays: boolean },
): Reason | null {
  if (user.plays) return "ownContrappasso";
  if (back.revealed) return "alreadyRevealed";
  return back.written && back.author !== user.id && !user.isGM ? "alreadyWritten" : null;
}
