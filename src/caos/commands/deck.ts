// Making the deck, mending it, and returning its discards.

import * as v from "valibot";
import { artFor } from "../../core/foundry/art.ts";
import { t } from "../../core/foundry/i18n.ts";
import { requireGM } from "../../core/foundry/people.ts";
import type { Call } from "../../core/referee/call.ts";
import { command } from "../../core/referee/commands.ts";
import { postNote } from "../../core/referee/cards/note.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { DECK_ID, deckDocument, type DeckFlags, lostDeck, readDeck } from "../data/deck.ts";
import { faceOf } from "../data/faces.ts";
import { CARDS, suitOf, valueOf } from "../rules/cards.ts";
import { cardsIn, type Deck, isDiscard, movingTo, returnDiscards } from "../rules/deck.ts";
import { openFaceDown } from "./face-down.ts";

export function cardData(code: string): Card.CreateData {
  const { label: name, img } = faceOf(code);
  return {
    name,
    suit: suitOf(code) ?? "",
    value: valueOf(code),
    face: 0,
    faces: [{ name, img }],
    flags: { soglia: { code } },
  };
}

export function codeOf(card: Card): string {
  return card.flags.soglia?.code ?? "";
}

/** The Card documents that are not one of the 54 as we made it. */
function strayCards(deck: Cards): Card[] {
  const wanted = new Set(CARDS);
  return deck.cards.filter((card) => card.value !== valueOf(codeOf(card)) || !wanted.delete(codeOf(card)));
}

export function deckTrouble(): "deckMissing" | "deckEdited" | null {
  const deck = deckDocument();
  if (!deck) return lostDeck() ? "deckMissing" : null;
  return deck.cards.size !== CARDS.length || strayCards(deck).length ? "deckEdited" : null;
}

async function createDeck(call: Call, flags: DeckFlags): Promise<void> {
  call.confirm();
  const data = {
    _id: DECK_ID,
    type: "deck" as const,
    name: t("Deck.name"),
    img: artFor("deck"),
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    cards: CARDS.map(cardData),
    flags: { soglia: { places: {}, ...flags } },
  };
  await Cards.implementation.create(data, { keepId: true });
  if (!deckDocument()) refuse("writeFailed");
}

/** The deck for a draw. It makes itself on first use, but one that was lost waits for a GM to repair it. */
export async function deckInPlay(call: Call): Promise<Deck> {
  if (!deckDocument()) await createDeck(call, lostDeck() ? refuse("deckMissing") : {});
  await openFaceDown(call);
  return readDeck();
}

export const repairDeck = command("repairDeck", v.object({}), async (_, call) => {
  requireGM(call.user);
  const deck = deckDocument();
  if (!deck) return void (await createDeck(call, lostDeck() ?? {}));
  call.confirm();
  const strays = strayCards(deck).map(({ id }) => id ?? "");
  if (strays.length) await deck.deleteEmbeddedDocuments("Card", strays);
  const missing = CARDS.filter((code) => !deck.cards.some((card) => codeOf(card) === code));
  if (missing.length) await deck.createEmbeddedDocuments("Card", missing.map(cardData));
  return deckTrouble() ? refuse("writeFailed") : undefined;
});

export const reshuffle = command("reshuffle", v.object({}), async (_, call) => {
  requireGM(call.user);
  const deck = await deckInPlay(call);
  if (!cardsIn(deck.places, isDiscard).length) refuse("noDiscards");
  return postNote(call, { game: "caos", kind: "reshuffle" }, [movingTo(deck, returnDiscards(deck.places))]);
});
