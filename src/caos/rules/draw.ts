import { isAce, isJoker, JACK, type Suit, suitOf, valueOf } from "./cards.ts";
import type { Character, Power, Stat } from "./character.ts";
import { dailyCard, type Deck } from "./deck.ts";
import type { HouseRules } from "./house-rules.ts";

export type UsedPower = Pick<Power, "id" | "name" | "description" | "sideEffect" | "loss">;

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
  /** The card was drawn from a real deck, and entered. */
  byHand: boolean;
  power: UsedPower | null;
  /** What the side effect of a success really took, and whether that put the character out of the scene. */
  lost: Power["loss"];
  downed: boolean;
};

export type Bonus = Pick<Draw, "bonus" | "label">;
export type DrawEvent = "epic" | "twist" | "rescue";

export const UNRESOLVED = { value: null, suit: null, total: null, success: null };
export const NOTHING_LOST = { lost: { pf: 0, pp: 0, agi: 0 }, downed: false };

/** C8, C19: the current score and the characteristic's daily card. With a power, its card, or the better of the two. */
export function scoresOf(
  character: Character,
  stat: Stat,
  power: string | undefined,
  { deck, rules }: { deck: Deck; rules: HouseRules },
): Pick<Draw, "score" | "daily" | "dailyValue"> {
  const score = character[stat].value;
  if (!rules.addDaily) return { score, daily: null, dailyValue: 0 };
  if (!character.hero) return { score, daily: null, dailyValue: character.bonus };
  const slots = power && rules.powerCard === "better" ? [power, stat] : [power ?? stat];
  const [best] = slots.flatMap((slot) => dailyCard(deck, character.id, slot) ?? []).sort((a, b) => b.value - a.value);
  return { score, daily: best?.card ?? null, dailyValue: best?.value ?? 0 };
}

export function modifierOf({ score, dailyValue, bonus }: Pick<Draw, "score" | "dailyValue" | "bonus">): number {
  return score + dailyValue + bonus;
}

export function newDraw({ uuid, name, hero }: Character, stat: Stat, threshold: number | null, bonus: Bonus): Draw {
  const scores = { score: 0, daily: null, dailyValue: 0 };
  const undrawn = { card: null, ...UNRESOLVED, canon: "", unseen: false, byHand: false, power: null, ...NOTHING_LOST };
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

/** C4, C5: an NPC's Ace brings no Epic Moment. */
export function eventOf({ card, hero }: Draw): DrawEvent | null {
  if (isAce(card)) return hero ? "epic" : null;
  return card === "joker-black" ? "twist" : card === "joker-red" ? "rescue" : null;
}
