// The referee's side of the face-down cards, which the deck's open flags show as still in the pile.

import type { Call } from "../../core/referee/call.ts";
import { postNote } from "../../core/referee/cards/note.ts";
import { forTarget } from "../../core/referee/secrets/veil.ts";
import { holdsWorldKey } from "../../core/seal/keys.ts";
import { openData, sealData } from "../../core/seal/sealed-data.ts";
import { DECK_UUID, deckDocument, flagsOf } from "../data/deck.ts";
import { faceDownIn, NONE_FACE_DOWN, parsePlace, type Places, restingPlace } from "../rules/deck.ts";

/** Lets `readDeck` know the face-down cards. Without their key they go back to the pile, so that play can go on. */
export async function openFaceDown(call: Call): Promise<void> {
  const { count, sealed } = flagsOf(deckDocument()).faceDown ?? NONE_FACE_DOWN;
  if (!count) return;
  try {
    await openData(sealed, forTarget(DECK_UUID));
  } catch {
    const effect = { target: DECK_UUID, path: "flags.soglia.faceDown", set: NONE_FACE_DOWN };
    // The note is the referee's own, and leaves the request's id to the request.
    const own = { ...call, id: foundry.utils.randomID(), user: game.user };
    await postNote(own, { game: "caos", kind: "faceDownReturned" }, [effect]);
  }
}

/** Format 1 named its face-down cards in the open, and left them face down after their reveal. */
export async function sealOldFaceDown(keyTended: Promise<void>, confirm: () => void): Promise<void> {
  const deck = deckDocument();
  const [places, unrevealed]: [Places, Places] = [{}, {}];
  for (const [card, stored] of Object.entries(flagsOf(deck).places ?? {})) {
    const place = parsePlace(stored);
    if (place.kind !== "hidden") continue;
    const isRevealed = game.messages.get(place.message)?.whisper.length === 0;
    places[card] = isRevealed ? "discard" : "pile";
    if (!isRevealed) unrevealed[card] = restingPlace(card, place.message);
  }
  if (!Object.keys(places).length) return;
  await keyTended;
  const count = Object.keys(unrevealed).length;
  const sealed = count && holdsWorldKey() ? await sealData(faceDownIn(unrevealed), forTarget(DECK_UUID)) : "";
  confirm();
  await deck?.update({ flags: { soglia: { places, faceDown: { count, sealed } } } });
}
