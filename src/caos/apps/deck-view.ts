import { isUnseen, readDeck } from "../data/deck.ts";
import { faceOf } from "../data/faces.ts";
import { cardsIn, isDiscard } from "../rules/deck.ts";
import { barView } from "./bar-view.ts";

export function deckView(deck = readDeck()) {
  const seen = cardsIn(deck.places, (place) => isDiscard(place) && !isUnseen(place));
  // Face-down cards come last, since a place in the sorted row would give one away.
  const discards = [...seen, ...cardsIn(deck.places, isUnseen).map(() => null)].map(faceOf);
  return { ...barView(deck), discards };
}
