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

export type Score = { value: number; max: number };

/** C12: one point bought with XP. */
export type Advance = {
  order: number;
  /** A characteristic, or the id of a power. */
  raised: string;
  /** The power's name at the time. */
  name: string;
  to: number;
  price: number;
  day: number;
};

/** Its scores, defence and bonus are as Active Effects have changed them. */
export interface Character extends Record<Stat, Score> {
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
  advances: Advance[];
  /** Whatever writes a score starts from these, or an effect would outlast its removal. */
  stored: Record<Stat, Score>;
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

/** C9: the loss that takes a character out of the scene. */
export function pfLeft({ pf, stored }: Character): number {
  return Math.min(pf.value, stored.pf.value);
}

/** C11 */
export function isGlass(character: Character): boolean {
  return STATS.some((stat) => character[stat].max < 5);
}

/** C10, C12: advances do not count. */
export function pointsSpent({ stored, powers, advances }: Character): number {
  const scores = [...STATS.map((stat) => ({ id: stat, cost: stored[stat].max })), ...powers];
  const bought = (id: string): number => advances.filter(({ raised }) => raised === id).length;
  return scores.reduce((sum, { id, cost }) => sum + Math.max(0, cost - bought(id)), 0);
}

/** C10, C16: the limits that a build breaks. They warn and never block. Those of creation end with the first advance. */
export function buildWarnings(character: Character): string[] {
  const { powers } = character;
  const ranks = powers.map((power) => power.rank).join();
  const isNew = !character.advances.length;
  const broken = {
    overBudget: isNew && pointsSpent(character) > BUDGET,
    powerCount: isNew && ranks !== "major" && ranks !== "minor,minor",
    tooManyPowers: powers.length > MAX_POWERS,
    powerCost: isNew && powers.some(({ cost, rank }) => cost < COSTS[rank].min || cost > COSTS[rank].max),
    noSideEffect: powers.some((power) => !power.sideEffect.trim()),
  };
  return Object.entries(broken).flatMap(([warning, applies]) => (applies ? [warning] : []));
}

export function changeStat({ uuid, hero, dead, stored }: Character, stat: Stat, amount: number): Effect[] {
  const change = addEffect(uuid, `system.${stat}.value`, stored[stat].value, amount, stored[stat].max);
  const wounded = hero && stat === "pf" && change.some(({ add }) => add < 0);
  // C9: recorded so that undoing a wound cannot give PF back to a hero whose player has since chosen death.
  return wounded ? [...change, { target: uuid, path: "system.dead", set: dead, was: dead }] : change;
}

export function spendUses(character: Character, power: Power, count: number): Effect[] {
  return addEffect(character.uuid, `system.spent.${power.id}`, power.spent, count, usesOf(power.cost));
}

/** C20: PP, AGI and uses come back, and PF do not. Each is set even if it is full, so that no earlier undo adds to it. */
export function recover({ uuid: target, stored, powers }: Character): Effect[] {
  const restore = (stat: Stat): Effect => ({
    target,
    path: `system.${stat}.value`,
    set: stored[stat].max,
    was: stored[stat].value,
  });
  const renew = ({ id, spent }: Power): Effect => ({ target, path: `system.spent.${id}`, set: 0, was: spent });
  return [restore("pp"), restore("agi"), ...powers.map(renew)];
}

/**
 * C8: the current value under a new base, so that wounds and losses stay as they were. `unfit` is the part of the loss
 * that the base is too small to hold, which counts again if the base is put right.
 */
export function withBase({ value, max }: Score, unfit: number, base: number): { value: number; unfit: number } {
  const loss = Math.max(0, max - value) + unfit;
  return { value: Math.max(0, base - loss), unfit: Math.max(0, loss - base) };
}
