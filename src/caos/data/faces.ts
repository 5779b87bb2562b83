import { t } from "../../core/foundry/i18n.ts";
import { isJoker, rankOf, type Suit, suitOf, valueOf } from "../rules/cards.ts";

export const PIPS: Record<Suit, string> = { H: "♥", D: "♦", C: "♣", S: "♠" };

export interface Face {
  img: string;
  label: string;
  /** What is printed large over the corner. */
  index?: string;
  red?: boolean;
}

export function cardName(value: number, suit: Suit): string {
  return t("Deck.cardName", { rank: value > 10 ? t(`Rank.${rankOf(value)}`) : value, suit: t(`Suit.${suit}`) });
}

/** A card for the `caos/face` template. Null is one that lies face down. */
export function faceOf(card: string | null): Face {
  const img = `systems/soglia/cards/${card ?? "back"}.svg`;
  if (!card) return { img, label: t("Deck.faceDown") };
  const suit = suitOf(card);
  if (isJoker(card) || !suit)
    return { img, label: t(`Deck.${card}`), index: card === "joker-red" ? "☆" : "★", red: card === "joker-red" };
  const value = valueOf(card);
  return { img, label: cardName(value, suit), index: rankOf(value) + PIPS[suit], red: suit === "H" || suit === "D" };
}
