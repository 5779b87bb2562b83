import { refuse } from "../../core/rules/refusal.ts";
import type { Changed, Effect } from "../../core/rules/steps.ts";
import { isAce } from "./cards.ts";
import {
  changeStat,
  type Character,
  defenceOf,
  type Power,
  spendUses,
  type Stat,
  STATS,
  whyUnusable,
} from "./character.ts";
import { type Deck, drawCards, movingTo, type Random, restingPlace } from "./deck.ts";
import { type Bonus, creditXp, DIFFICULTIES, type Draw, newDraw, scoresOf, turnedUp } from "./draw.ts";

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

export type UsedPower = Pick<Power, "id" | "name" | "sideEffect" | "loss">;

/** What is told of a hidden check to those who may not see it. */
export type Told = { hasThreshold: boolean; drawn: boolean; damage: number; mayOwe: boolean };

export interface Check extends Draw {
  phase: (typeof PHASES)[number];
  mode: Mode;
  revealed: boolean;
  day: number;
  power: UsedPower | null;
  /** What the side effect of a success really took. */
  lost: Power["loss"];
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
  /** C19 */
  addDaily: boolean;
  /** The id of the card's message. */
  message: string;
}

export interface Declaration extends Bonus {
  stat: Stat;
  threshold: number | null;
  power?: string;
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

function usablePower(actor: Character, id: string): Power {
  const power = actor.powers.find((power) => power.id === id) ?? refuse("noSuchPower");
  const unusable = whyUnusable(power);
  return unusable ? refuse(unusable, { name: power.name }) : power;
}

/** C9: a dead hero attempts nothing. */
function actorIn({ actor }: CheckContext): Character {
  if (actor?.dead) refuse("heroDead", { name: actor.name });
  return actor ?? refuse("actorGone");
}

/** A power as its check remembers it. */
export function powerInUse(context: CheckContext, id: string): UsedPower {
  const { name, sideEffect, loss } = usablePower(actorIn(context), id);
  return { id, name, sideEffect, loss };
}

/** C14: Impossible takes a power, unless it is an attack. A GM who sets such a threshold waives that. */
export function needsPower({ threshold, power, attack }: Pick<Check, "threshold" | "power" | "attack">): boolean {
  return (threshold ?? 0) >= DIFFICULTIES.impossible && !power && !attack;
}

/** C13, C22: a check, or an attack if the scene has a target, before any card is drawn. */
export function declare(declared: Declaration, context: CheckContext, byGM: boolean): Check {
  const { stat, bonus, label, mode } = declared;
  const { target } = context;
  const actor = actorIn(context);
  if (target?.uuid === actor.uuid) refuse("attackSelf");
  const threshold = target ? defenceOf(target, context.addDaily) : declared.threshold;
  const check: Check = {
    ...newDraw(actor, stat, threshold, { bonus, label }),
    phase: "waiting",
    mode,
    revealed: false,
    day: context.deck.day,
    earlier: [],
    lost: { pf: 0, pp: 0, agi: 0 },
    told: null,
    power: declared.power ? powerInUse(context, declared.power) : null,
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

/** C20: a card that an undo left on the table goes back into the deck at dawn, so the check draws anew. */
export function asOfToday(check: Check, { day }: Deck): Check {
  const { phase, attack } = check;
  if (check.day >= day || (phase !== "waiting" && attack?.stage !== "defence")) return check;
  const returned = phase === "waiting" && { card: null, canon: "" };
  return { ...check, ...returned, attack: attack && { ...attack, guard: null } };
}

/** Draws for a check or its defence. After an undo the card is there already, and is kept. */
export function drawFor<D extends Draw>(
  pending: D,
  drawer: { character: Character; power?: string; hidden: boolean },
  context: CheckContext,
  random: Random,
): Changed<D> {
  if (pending.card) return { state: turnedUp(pending, pending.card, drawer.hidden), effects: [] };
  const hiddenIn = drawer.hidden ? context.message : undefined;
  const { cards, places } = drawCards(context.deck.places, 1, random, (card) => restingPlace(card, hiddenIn));
  const scores = scoresOf(drawer.character, pending.stat, drawer.power, context);
  const state = turnedUp({ ...pending, ...scores }, cards.join(), drawer.hidden);
  return { state, effects: [movingTo(context.deck, places)] };
}

/** C2, C16: what a success brings to the one who drew. A loss of PP or AGI that a new day has overtaken is dropped. */
export function credit(check: Check, { actor, deck }: CheckContext): Changed<Check> {
  const lost = { pf: 0, pp: 0, agi: 0 };
  if (!actor || !check.success) return { state: { ...check, lost }, effects: [] };
  const stats = check.day < deck.day ? (["pf"] as const) : STATS;
  for (const stat of stats) lost[stat] = Math.min(check.power?.loss[stat] ?? 0, actor[stat].value);
  const losses = stats.flatMap((stat) => changeStat(actor, stat, -lost[stat]));
  return { state: { ...check, lost }, effects: [...creditXp(check, actor), ...losses] };
}

/** Moves on from a card that has been turned up or chosen. */
export function settle(check: Check, context: CheckContext): Changed<Check> {
  if (check.success === null) return { state: { ...check, phase: "wild" }, effects: [] };
  // C23: an attacking Ace cannot be defended.
  const stage = isAce(check.card) ? "damage" : "defence";
  const attack = check.attack && check.success ? ({ ...check.attack, stage } as const) : check.attack;
  const state: Check = { ...check, phase: "done", attack };
  return rewardsWait(check, check) ? { state, effects: [] } : credit(state, context);
}

/** C13, C17: the draw itself, which spends a use of the power whatever comes of it. */
export function drawCheck(check: Check, context: CheckContext, random: Random): Changed<Check> {
  const character = actorIn(context);
  const use = check.power ? spendUses(character, usablePower(character, check.power.id), 1) : [];
  const drawer = { character, power: check.power?.id, hidden: isHidden(check) };
  const drawn = drawFor({ ...check, day: context.deck.day }, drawer, context, random);
  const { state, effects } = settle(drawn.state, context);
  return { state, effects: [...drawn.effects, ...use, ...effects] };
}
