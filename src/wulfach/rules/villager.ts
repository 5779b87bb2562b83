import type { Reason } from "../../core/rules/refusal.ts";
import { addEffect, type Effect } from "../../core/rules/steps.ts";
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

/** W16: only a GM can delete such a slip. */
export function hasWeight({ state, tokens }: Pick<Slip, "state" | "tokens">): boolean {
  return state !== "intact" || tokens > 0;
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
