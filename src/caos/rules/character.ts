import type { Reason } from "../../core/rules/refusal.ts";
import { addEffect, type Effect } from "../../core/rules/steps.ts";

/** C8 */
export const STATS = ["pf", "pp", "agi"] as const;
export type Stat = (typeof STATS)[number];
export const POWER_RANKS = ["major", "minor"] as const;
export type PowerRank = (typeof POWER_RANKS)[number];

export const MAX_SCORE = 99;
export const MAX_THRESHOLD = 999;
/** C10 */
export const BUDGET = 50;
export const COSTS = { major: { min: 15, max: 30 }, minor: { min: 5, max: 15 }, any: { min: 1, max: 50 } };
export const MAX_POWERS = 3;
/** C18 */
export const NPC_BONUS = 8;

export interface Power {
  id: string;
  name: string;
  cost: number;
  rank: PowerRank;
  /** The characteristic that it is usually checked with. */
  stat: Stat;
  /** What it does, as plain text. */
  description: string;
  sideEffect: string;
  loss: Record<Stat, number>;
  spent: number;
}

export interface Character extends Record<Stat, { value: number; max: number }> {
  id: string;
  uuid: string;
  /** "" for someone who must not be named in chat. */
  name: string;
  hero: boolean;
  dead: boolean;
  xp: number;
  /** An NPC's stand-in for daily cards. */
  bonus: number;
  defence: number | null;
  powers: Power[];
}

/** C17 */
export function usesOf(cost: number): number {
  return Math.max(1, Math.floor(cost / 5));
}

/** C16, C17: why a power cannot be used, or null. */
export function whyUnusable(power: Power): Reason | null {
  if (!power.sideEffect.trim()) return "noSideEffect";
  return power.spent < usesOf(power.cost) ? null : "noUses";
}

/** C9 */
export function isOut(character: Character): boolean {
  return character.pf.value === 0;
}

/** C11 */
export function isGlass(character: Character): boolean {
  return STATS.some((stat) => character[stat].max < 5);
}

/** C22 */
export function defenceOf({ defence }: Pick<Character, "defence">, addDaily: boolean): number {
  return defence ?? (addDaily ? 20 : 12);
}

export function pointsSpent(character: Character): number {
  const costs = [...STATS.map((stat) => character[stat].max), ...character.powers.map((power) => power.cost)];
  return costs.reduce((sum, cost) => sum + cost, 0);
}

/** C10, C16: the creation limits that a build breaks. They warn and never block. */
export function buildWarnings(character: Character): string[] {
  const { powers } = character;
  const ranks = powers.map((power) => power.rank).join();
  const broken = {
    overBudget: pointsSpent(character) > BUDGET,
    powerCount: ranks !== "major" && ranks !== "minor,minor",
    tooManyPowers: powers.length > MAX_POWERS,
    powerCost: powers.some(({ cost, rank }) => cost < COSTS[rank].min || cost > COSTS[rank].max),
    noSideEffect: powers.some((power) => !power.sideEffect.trim()),
  };
  return Object.entries(broken).flatMap(([warning, applies]) => (applies ? [warning] : []));
}

export function changeStat(character: Character, stat: Stat, amount: number): Effect[] {
  const { uuid, hero, dead } = character;
  const change = addEffect(uuid, `system.${stat}.value`, character[stat].value, amount, character[stat].max);
  const wounded = hero && stat === "pf" && change.some(({ add }) => add < 0);
  // C9: recorded so that undoing a wound cannot give PF back to a hero whose player has since chosen death.
  return wounded ? [...change, { target: uuid, path: "system.dead", set: dead, was: dead }] : change;
}

export function spendUses(character: Character, power: Power, count: number): Effect[] {
  return addEffect(character.uuid, `system.spent.${power.id}`, power.spent, count, usesOf(power.cost));
}

/** C20: PP, AGI and uses come back, and PF do not. */
export function recover(character: Character): Effect[] {
  const restore = (stat: Stat): Effect[] => changeStat(character, stat, character[stat].max - character[stat].value);
  return [
    ...restore("pp"),
    ...restore("agi"),
    ...character.powers.flatMap((power) => spendUses(character, power, -power.spent)),
  ];
}

/**
 * C8: the current value under a new base, so that wounds and losses stay as they were. `unfit` is the part of the loss
 * that the base is too small to hold, which counts again if the base is put right.
 */
export function withBase(
  { value, max }: Character[Stat],
  unfit: number,
  base: number,
): { value: number; unfit: number } {
  const loss = Math.max(0, max - value) + unfit;
  return { value: Math.max(0, base - loss), unfit: Math.max(0, loss - base) };
}
