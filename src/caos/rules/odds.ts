import { CARDS, isAce, valueOf } from "./cards.ts";
import { asSeen, cardsIn, isDiscard, pileOf, type Places } from "./deck.ts";

/** What a viewer knows of the next card: its chance of being an Ace, and which other cards it may be. */
export interface Prospect {
  ace: number;
  others: number[];
}

function prospectOf(cards: string[]): Prospect {
  return {
    ace: cards.filter(isAce).length / (cards.length || 1),
    others: cards.filter((card) => !isAce(card)).map(valueOf),
  };
}

/** Any of the unseen cards is as likely as another, even though `faceDown` of them are out of the pile. */
export function prospect(places: Places, faceDown = 0): Prospect {
  const unseen = pileOf(asSeen(places));
  const discards = cardsIn(places, isDiscard);
  return prospectOf(unseen.length > faceDown || !discards.length ? unseen : discards);
}

/** The chance of success when the card is added to `modifier`. An Ace always succeeds, and a joker counts 13. */
export function chance({ ace, others }: Prospect, modifier: number, threshold: number): number {
  const enough = others.filter((value) => value + modifier >= threshold).length;
  return ace + ((1 - ace) * enough) / (others.length || 1);
}

const FULL_DECK = prospectOf(CARDS);
const AFTER_DAILY = CARDS.map((daily) => ({
  value: valueOf(daily),
  rest: prospectOf(CARDS.filter((card) => card !== daily)),
}));

/** The chance from a full deck, with or without a daily card dealt from that same deck (C19). */
export function freshChance(score: number, threshold: number, withDaily: boolean): number {
  if (!withDaily) return chance(FULL_DECK, score, threshold);
  return AFTER_DAILY.reduce((sum, { value, rest }) => sum + chance(rest, score + value, threshold), 0) / CARDS.length;
}
