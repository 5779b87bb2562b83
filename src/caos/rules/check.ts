import { refuse } from "../../core/rules/refusal.ts";
import type { Changed } from "../../core/rules/steps.ts";
import { ableTo, powerInUse, usablePower } from "./able.ts";
import { isAce } from "./cards.ts";
import { type Character, spendUses, type Stat } from "./character.ts";
import { type Deck, drawCards, movingTo, type Place, type Random, restingPlace } from "./deck.ts";
import { type Bonus, type Draw, newDraw, scoresOf, turnedUp } from "./draw.ts";
import { type HouseRules, type Thresholds, usualDefence } from "./house-rules.ts";
import { takeReal } from "./real-cards.ts";
import { credit } from "./rewards.ts";

export const PHASES = ["waiting", "wild", "done"] as const;
export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

export const STAGES = ["aim", "defence", "wild", "damage", "settled"] as const;

export type Attack = {
  target: string;
  name: string;
  /** "aim" until it hits. Then the target may defend, or pick their joker, before the damage is applied. */
  stage: (typeof STAGES)[number];
  guard: Draw | null;
  /** What the GM adds to the damage. */
  extra: number;
  /** The PF that the target lost, once settled. */
  dealt: number;
  fell: "glass" | "out" | null;
};

/** What is told of a hidden check to those who may not see it. */
export type Told = { hasThreshold: boolean; drawn: boolean; damage: number; mayOwe: boolean };

export interface Check extends Draw {
  phase: (typeof PHASES)[number];
  mode: Mode;
  revealed: boolean;
  day: number;
  /** What the character tries, in words. */
  action: string;
  /** C14: the table's difficulties when it was drawn. */
  thresholds: Thresholds;
  attack: Attack | null;
  /** Null, except in the stand-in for a hidden check. */
  told: Told | null;
  /** What each standing `threshold` move replaced, for undo. */
  earlier: (Bonus & Pick<Draw, "threshold">)[];
}

export interface CheckContext {
  /** Null once deleted. */
  actor: Character | null;
  target: Character | null;
  deck: Deck;
  rules: HouseRules;
  /** The id of the card's message. */
  message: string;
}

export interface Declaration extends Bonus {
  stat: Stat;
  threshold: number | null;
  power?: string;
  action?: string;
  mode: Mode;
}

export function isHidden({ mode, revealed }: Pick<Check, "mode" | "revealed">): boolean {
  return mode !== "public" && !revealed;
}

export function isBlind(check: Check): boolean {
  return check.mode === "blind" && !check.revealed;
}

/** XP and side effects wait for the reveal when the one who drew cannot see the card. */
export function rewardsWait(check: Check, draw: Draw): boolean {
  return isBlind(check) || (isHidden(check) && draw.unseen);
}

export function hasThreshold({ told, threshold }: Check): boolean {
  return told?.hasThreshold ?? threshold !== null;
}

export function isDrawn({ told, card }: Check): boolean {
  return told?.drawn ?? card !== null;
}

/** Whether a draw, a choice or the damage is still to come. */
export function isInPlay({ phase, attack }: Check): boolean {
  return phase !== "done" || (attack !== null && attack.stage !== "aim" && attack.stage !== "settled");
}

/** The draw that would be made next: the check's own, or else the defence as far as it exists. */
export function nextDraw(check: Check): Draw | null {
  return check.phase === "done" ? (check.attack?.guard ?? null) : check;
}

/** C22 */
export function defenceAgainst(target: Character, rules: HouseRules): number {
  return target.defence ?? usualDefence(rules);
}

/** C14: Impossible takes a power, unless it is an attack. A GM who sets such a threshold waives that. */
export function needsPower({ threshold, thresholds, power, attack }: Check): boolean {
  return (threshold ?? 0) >= thresholds.impossible && !power && !attack;
}

/** C13, C22: a check, or an attack if the scene has a target, before any card is drawn. */
export function declare(declared: Declaration, context: CheckContext, byGM: boolean): Check {
  const { stat, bonus, label, mode } = declared;
  const { target, rules } = context;
  const actor = ableTo(context.actor ?? refuse("actorGone"), byGM);
  if (target?.uuid === actor.uuid) refuse("attackSelf");
  const threshold = target ? defenceAgainst(target, rules) : declared.threshold;
  const check: Check = {
    ...newDraw(actor, stat, threshold, { bonus, label }),
    phase: "waiting",
    mode,
    revealed: false,
    day: context.deck.day,
    earlier: [],
    action: declared.action ?? "",
    thresholds: rules.thresholds,
    told: null,
    power: declared.power ? powerInUse(actor, declared.power) : null,
    attack: target && {
      target: target.uuid,
      name: target.name,
      stage: "aim",
      guard: null,
      extra: 0,
      dealt: 0,
      fell: null,
    },
  };
  if (needsPower(check) && !byGM) refuse("impossible");
  return check;
}

/**
 * C14: until it is drawn, a check goes by the table's present difficulties. C20: a card that an undo left on the table
 * goes back into the deck at dawn, so the check draws anew.
 */
export function asOfToday(stored: Check, { deck, rules }: CheckContext): Check {
  const { phase, attack } = stored;
  const check = phase === "waiting" ? { ...stored, thresholds: rules.thresholds } : stored;
  if (check.day >= deck.day || (phase !== "waiting" && attack?.stage !== "defence")) return check;
  const returned = phase === "waiting" && { card: null, canon: "" };
  return { ...check, ...returned, attack: attack && { ...attack, guard: null } };
}

/** Where a draw's card comes from: chance, or a real card's code. */
export type CardSource = Random | string;

/**
 * Draws for a check or its defence, which spends a use of the power whatever comes of it (C17). After an undo the card
 * is there already, and is kept.
 */
export function drawFor<D extends Draw>(
  pending: D,
  { character, hidden }: { character: Character; hidden: boolean },
  context: CheckContext,
  source: CardSource,
): Changed<D> {
  const { power, card: kept } = pending;
  const byHand = typeof source === "string";
  if (byHand && hidden) refuse("realCardHidden");
  if (byHand && kept && kept !== source) refuse("cardKept");
  const use = power ? spendUses(character, usablePower(character, power.id), 1) : [];
  if (kept) return { state: turnedUp(pending, kept, hidden), effects: use };
  const { deck, message } = context;
  const to = (card: string): Place => restingPlace(card, hidden ? message : undefined);
  const { cards, places } = byHand ? takeReal(deck.places, [source], to) : drawCards(deck.places, 1, source, to);
  const scores = scoresOf(character, pending.stat, power?.id, context);
  const state = turnedUp({ ...pending, ...scores, byHand }, cards.join(), hidden);
  return { state, effects: [movingTo(deck, places, { reseal: byHand }), ...use] };
}

/** Whether a new day has begun since the check was drawn. */
export function isOvertaken(check: Check, { deck }: CheckContext): boolean {
  return check.day < deck.day;
}

/** Moves on from a card that has been turned up or chosen. */
export function settle(check: Check, context: CheckContext): Changed<Check> {
  if (check.success === null) return { state: { ...check, phase: "wild" }, effects: [] };
  // C23: an attacking Ace cannot be defended.
  const stage = isAce(check.card) ? "damage" : "defence";
  const attack = check.attack && check.success ? ({ ...check.attack, stage } as const) : check.attack;
  const state: Check = { ...check, phase: "done", attack };
  return rewardsWait(check, check) ? { state, effects: [] } : credit(state, context.actor, isOvertaken(check, context));
}

/** C13: the draw itself. Whether this user may draw for someone out of the scene has been asked already. */
export function drawCheck(check: Check, context: CheckContext, source: CardSource): Changed<Check> {
  const character = ableTo(context.actor ?? refuse("actorGone"), true);
  const drawn = drawFor({ ...check, day: context.deck.day }, { character, hidden: isHidden(check) }, context, source);
  const { state, effects } = settle(drawn.state, context);
  return { state, effects: [...drawn.effects, ...effects] };
}

/** A check that a GM ends on purpose: nothing more is drawn, and no damage is dealt. */
export function abandoned(check: Check): Check {
  const { attack } = check;
  const isHit = attack && attack.stage !== "aim";
  return { ...check, phase: "done", attack: isHit ? { ...attack, stage: "settled" } : attack };
}
