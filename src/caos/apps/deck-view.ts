import { countFaceDown, readDeck } from "../data/deck.ts";
import { faceOf } from "../data/faces.ts";
import { cardsIn, isDiscard } from "../rules/deck.ts";
import { barView } from "./bar-view.ts";

export function deckView(deck = readDeck()) {
  const faceUp = cardsIn(deck.places, isDiscard);
  const discards = [...faceUp, ...Array<null>(countFaceDown()).fill(null)].map(faceOf);
  return { ...barView(deck), discards, mayReshuffle: game.user.isGM && faceUp.length > 0 };
}
