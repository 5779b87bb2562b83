export const SUITS = ["H", "D", "C", "S"] as const;
export type Suit = (typeof SUITS)[number];
/** In order of value, from 2. */
export const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
export const JOKERS = ["joker-red", "joker-black"];

/** C1: the 54 cards, by code. */
export const CARDS = [...SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit)), ...JOKERS];

/** C2 */
export const JACK = 11;
export const QUEEN = 12;
export const KING = 13;
/** C4: what a joker may be worth. */
export const WILD = { min: 2, max: KING };

export function isJoker(card: string | null): boolean {
  return card !== null && JOKERS.includes(card);
}

export function isAce(card: string | null): boolean {
  return card?.[0] === "A";
}

export const ACES = CARDS.filter(isAce);

export function suitOf(card: string): Suit | null {
  return SUITS.find((suit) => card.endsWith(suit)) ?? null;
}

export function rankOf(value: number): string {
  return RANKS[value - 2] ?? "";
}

/** C2, C4: a joker counts 13 until someone picks otherwise. */
export function valueOf(card: string): number {
  return isJoker(card) ? WILD.max : RANKS.indexOf(card.slice(0, -1)) + 2;
}
