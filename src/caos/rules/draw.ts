import { LIMITS } from "../../core/rules/limits.ts";
import { addEffect, type Effect } from "../../core/rules/steps.ts";
import { isAce, isJoker, JACK, type Suit, suitOf, valueOf } from "./cards.ts";
import type { Character, Stat } from "./character.ts";
import { dailyCard, type Deck } from "./deck.ts";

/** C14 */
export const DIFFICULTIES = { easy: 8, medium: 12, hard: 16, heroic: 20, impossible: 25 };

/** C13: one character's card against a threshold. A check has one, and a defended attack two. */
export type Draw = {
  actor: string;
  name: string;
  hero: boolean;
  stat: Stat;
  score: number;
  /** The daily card that was added, if any. */
  daily: string | null;
  /** Its value, or an NPC's flat bonus. */
  dailyValue: number;
  bonus: number;
  label: string;
  threshold: number | null;
  card: string | null;
  /** What the card counts as. Null while a joker is still to be chosen. */
  value: number | null;
  suit: Suit | null;
  total: number | null;
  success: boolean | null;
  /** What was said to be true, after an Ace or a joker. */
  canon: string;
  /** Whoever drew could not see the card. */
  unseen: boolean;
};

export type Bonus = Pick<Draw, "bonus" | "label">;
export type DrawEvent = "epic" | "twist" | "rescue";

export const UNRESOLVED = { value: null, suit: null, total: null, success: null };

/** C8, C19: the current score, and the daily card of the power if there is one, or else of the characteristic. */
export function scoresOf(
  character: Character,
  stat: Stat,
  power: string | undefined,
  { deck, addDaily }: { deck: Deck; addDaily: boolean },
): Pick<Draw, "score" | "daily" | "dailyValue"> {
  const daily = addDaily && character.hero ? dailyCard(deck, character.id, power ?? stat) : null;
  const flat = addDaily && !character.hero ? character.bonus : 0;
  return { score: character[stat].value, daily: daily?.card ?? null, dailyValue: daily?.value ?? flat };
}

export function modifierOf({ score, dailyValue, bonus }: Pick<Draw, "score" | "dailyValue" | "bonus">): number {
  return score + dailyValue + bonus;
}

export function newDraw({ uuid, name, hero }: Character, stat: Stat, threshold: number | null, bonus: Bonus): Draw {
  const scores = { score: 0, daily: null, dailyValue: 0 };
  const undrawn = { card: null, ...UNRESOLVED, canon: "", unseen: false };
  return { actor: uuid, name, hero, stat, threshold, ...scores, ...bonus, ...undrawn };
}

/** C5, C13: an Ace succeeds whatever the threshold. */
export function counted<D extends Draw>(draw: D, value: number, suit: Suit | null): D {
  const total = value + modifierOf(draw);
  return { ...draw, value, suit, total, success: isAce(draw.card) || total >= (draw.threshold ?? 0) };
}

/** The card turned up. A joker waits for its value (C4), unless it is hidden: the wait would give it away. */
export function turnedUp<D extends Draw>(draw: D, card: string, hidden: boolean): D {
  return isJoker(card) && !hidden ? { ...draw, card } : counted({ ...draw, card }, valueOf(card), suitOf(card));
}

/** C2: a Jack, or a joker played as one, gives a hero 1 XP on a success. */
export function earnsXp(draw: Draw): boolean {
  return draw.hero && draw.success === true && draw.value === JACK;
}

export function creditXp(draw: Draw, character: Character | null): Effect[] {
  return character && earnsXp(draw) ? addEffect(character.uuid, "system.xp", character.xp, 1, LIMITS.tally) : [];
}

/** C4, C5: an NPC's Ace brings no Epic Moment. */
export function eventOf({ card, hero }: Draw): DrawEvent | null {
  if (isAce(card)) return hero ? "epic" : null;
  return card === "joker-black" ? "twist" : card === "joker-red" ? "rescue" : null;
}
