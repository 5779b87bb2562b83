import { t } from "../../core/foundry/i18n.ts";
import { faceOf, PIPS } from "../data/faces.ts";
import { JOKERS, RANKS, SUITS } from "../rules/cards.ts";
import type { Places } from "../rules/deck.ts";
import { whyNotUnseen } from "../rules/real-cards.ts";

/** What has been entered in the picker. Whatever is still missing is "". */
export interface Entry {
  cards: string[];
  /** The index of the card that is being entered. */
  slot: number;
  rank: string;
  suit: string;
}

export function pickerView({ cards, slot, rank, suit }: Entry, labels: string[], places: Places) {
  const isOut = (card: string): boolean => whyNotUnseen(places, card) !== null || cards.includes(card);
  return {
    slots: labels.map((label, index) => ({
      label,
      face: cards[index] && faceOf(cards[index]),
      current: index === slot,
    })),
    several: labels.length > 1,
    complete: cards.every(Boolean),
    ranks: RANKS.map((value) => ({
      value,
      label: Number(value) ? value : t(`Rank.${value}`),
      chosen: value === rank,
      out: (suit ? [suit] : SUITS).every((other) => isOut(value + other)),
    })),
    suits: SUITS.map((value) => ({
      value,
      pip: PIPS[value],
      label: t(`Suit.${value}`),
      red: value === "H" || value === "D",
      chosen: value === suit,
      out: rank !== "" && isOut(rank + value),
    })),
    jokers: JOKERS.map((value) => ({ value, ...faceOf(value), out: isOut(value) })),
  };
}
