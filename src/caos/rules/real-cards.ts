// "Real dice and cards": a card that was drawn from a deck on the table, and entered by hand.

import { refuse } from "../../core/rules/refusal.ts";
import { isAce } from "./cards.ts";
import { moved, parsePlace, pileOf, type Place, type Places, returnDiscards } from "./deck.ts";

/** Where a card lies face down in place of one that has turned up for real. */
const STANDING_IN: Place = "hidden:real";

const ELSEWHERE = { discard: "cardDiscarded", spent: "cardSpent", daily: "cardOnSheet" } as const;

/** Why a card cannot have been drawn, or null. A face-down one can: to refuse it would give it away. */
export function whyNotUnseen(places: Places, card: string): (typeof ELSEWHERE)[keyof typeof ELSEWHERE] | null {
  const { kind } = parsePlace(places[card]);
  return kind === "pile" || kind === "hidden" ? null : ELSEWHERE[kind];
}

/** C7: the places for a draw of so many cards, with the discards returned if the pile is too small. */
export function readyFor(places: Places, count: number): Places {
  return count > pileOf(places).length ? returnDiscards(places) : places;
}

/** As `drawCards`, for cards that are named. Each must be among the unseen. */
export function takeReal(
  from: Places,
  cards: string[],
  to: (card: string, index: number) => Place,
): { cards: string[]; places: Places } {
  let places = readyFor(from, cards.length);
  for (const [index, card] of cards.entries()) {
    const reason = cards.indexOf(card) < index ? "cardTwice" : whyNotUnseen(places, card);
    if (reason) refuse(reason, { playingCard: card });
    // Everyone can count the face-down cards, so one fewer would tell which it was.
    const standIns = places[card] === "pile" ? [] : pileOf(places).filter((other) => !isAce(other));
    places = moved(moved(places, standIns.slice(0, 1), STANDING_IN), [card], to(card, index));
  }
  return { cards, places };
}
