import { refuse } from "../../core/rules/refusal.ts";
import { secret } from "../../core/rules/secret.ts";
import type { Effect } from "../../core/rules/steps.ts";
import { CARDS, isAce, valueOf } from "./cards.ts";

/** `hidden:<message>` is face down, which only the referee knows, and `daily:<actor>:<slot>` a place on a sheet. */
export type Place = "pile" | "discard" | "spent" | `hidden:${string}` | `daily:${string}:${string}`;
/** One place for each card, so none can be lost or doubled. */
export type Places = Record<string, Place>;
/** A uniform number from 0 up to, but not including, 1. */
export type Random = () => number;

export interface Deck {
  uuid: string;
  day: number;
  places: Places;
  /** The values picked for jokers that lie on sheets. */
  jokers: Record<string, number>;
}

export const PLACES_PATH = "flags.soglia.places";

/** How many cards are face down, and which they are as a ciphertext. */
export type FaceDown = { count: number; sealed: string };
export const NONE_FACE_DOWN: FaceDown = { count: 0, sealed: "" };

export type ParsedPlace =
  | { kind: "pile" | "discard" | "spent" }
  | { kind: "hidden"; message: string }
  | { kind: "daily"; actor: string; slot: string };

/** Anything that is not a place reads as the pile. */
export function parsePlace(place: unknown): ParsedPlace {
  const [kind, id = "", slot = ""] = String(place).split(":");
  if (kind === "daily") return { kind, actor: id, slot };
  if (kind === "hidden") return { kind, message: id };
  return { kind: kind === "discard" || kind === "spent" ? kind : "pile" };
}

export function isDiscard(place: Place): boolean {
  return place === "discard";
}

function isFaceDown(place: Place | undefined): boolean {
  return parsePlace(place).kind === "hidden";
}

/** The places as the table knows them: a face-down card is still among the unseen, with the pile. */
export function asSeen(places: Places): Places {
  return moved(places, cardsIn(places, isFaceDown), "pile");
}

/** For each of the 54, so that its size tells nothing: what the card lies face down for, or "". */
export function faceDownIn(places: Places): Record<string, string> {
  const holderOf = (place: ParsedPlace): string => (place.kind === "hidden" ? place.message : "");
  return Object.fromEntries(CARDS.map((card) => [card, holderOf(parsePlace(places[card]))]));
}

/** Whether the place is on that hero's sheet. */
export function isHeldBy(place: Place | undefined, actor: string): boolean {
  const parsed = parsePlace(place);
  return parsed.kind === "daily" && parsed.actor === actor;
}

export function dailyPlace(actor: string, slot: string): Place {
  return `daily:${actor}:${slot}`;
}

export function cardsIn(places: Places, test: (place: Place) => boolean): string[] {
  return CARDS.filter((card) => test(places[card] ?? "pile"));
}

export function pileOf(places: Places): string[] {
  return cardsIn(places, (place) => place === "pile");
}

/** C6, C7: where a card goes once it has been used. In a hidden draw even an Ace lies face down. */
export function restingPlace(card: string, hiddenIn?: string): Place {
  if (hiddenIn) return `hidden:${hiddenIn}`;
  return isAce(card) ? "spent" : "discard";
}

/** Stored places made whole. A card whose hero or power is gone has been used, and an unknown place is the pile. */
export function readPlaces(
  stored: Record<string, unknown>,
  exists: (actor: string, slot: string) => boolean,
  faceDown: Record<string, string> = {},
): Places {
  const read = (card: string): Place => {
    const place = parsePlace(stored[card]);
    if (place.kind === "daily" && exists(place.actor, place.slot)) return dailyPlace(place.actor, place.slot);
    if (place.kind !== "pile" && place.kind !== "hidden") return restingPlace(card);
    return faceDown[card] ? restingPlace(card, faceDown[card]) : "pile";
  };
  return Object.fromEntries(CARDS.map((card) => [card, read(card)]));
}

export function moved(places: Places, cards: string[], to: Place): Places {
  return { ...places, ...Object.fromEntries(cards.map((card) => [card, to])) };
}

/** C7: never spent Aces, daily cards or face-down ones. */
export function returnDiscards(places: Places): Places {
  return moved(places, cardsIn(places, isDiscard), "pile");
}

/**
 * Takes a card from `source`. The roll is read against the `unseen` cards, so that it means the same to anyone who knows
 * only those. If it falls on a face-down one, what is left of the roll picks evenly among the others.
 */
function takeCard(source: string[], unseen: string[], random: Random): string {
  const position = random() * unseen.length;
  const first = unseen[Math.floor(position)] ?? "";
  const card = source.includes(first) ? first : (source[Math.floor((position % 1) * source.length)] ?? "");
  for (const cards of new Set([source, unseen])) cards.splice(cards.indexOf(card), 1);
  return card;
}

/**
 * Draws different cards, each picked at random as it is drawn. If the pile runs out, the earlier discards return (C7),
 * and the face-down cards only if those are too few. `to` gives the place of each card.
 */
export function drawCards(
  from: Places,
  count: number,
  random: Random,
  to: (card: string, index: number) => Place,
): { cards: string[]; places: Places } {
  const pile = pileOf(from);
  const discards = cardsIn(from, isDiscard);
  const faceDown = count > pile.length + discards.length ? cardsIn(from, isFaceDown) : [];
  const returning = count > pile.length ? [...discards, ...faceDown.filter((card) => !isAce(card))] : [];
  const left = pile.length + returning.length;
  if (count > left) refuse("tooFewCards", { wanted: count, left });
  const places = moved(from, returning, "pile");
  const unseen = pileOf(asSeen(from));
  const cards = Array.from({ length: count }, () =>
    pile.length ? takeCard(pile, unseen, random) : takeCard(returning, returning, random),
  );
  cards.forEach((card, index) => (places[card] = to(card, index)));
  return { cards, places };
}

/**
 * The effect that moves the cards whose place differs. Undo never takes it back. `reseal` seals the face-down cards anew
 * even if they are the same, for a move that must not tell whether it touched them.
 */
export function movingTo(deck: Deck, places: Places, { reseal = false } = {}): Effect {
  const seenBefore = asSeen(deck.places);
  const changed = Object.fromEntries(Object.entries(asSeen(places)).filter(([card, to]) => seenBefore[card] !== to));
  const holders = faceDownIn(places);
  const heldBefore = faceDownIn(deck.places);
  if (!reseal && CARDS.every((card) => holders[card] === heldBefore[card]))
    return { target: deck.uuid, path: PLACES_PATH, set: changed };
  const count = cardsIn(places, isFaceDown).length;
  const faceDown = count ? { count, sealed: secret(holders) } : NONE_FACE_DOWN;
  return { target: deck.uuid, path: "flags.soglia", set: { places: changed, faceDown } };
}

/** A reveal turns up those of a message's cards that still lie face down. */
export function turningUp(deck: Deck, message: string): Effect[] {
  const cards = cardsIn(deck.places, (place) => place === `hidden:${message}`);
  const turned = Object.fromEntries(cards.map((card) => [card, restingPlace(card)]));
  return cards.length ? [movingTo(deck, { ...deck.places, ...turned })] : [];
}

/** C18: the card on a slot of a sheet, and its worth. */
export function dailyCard(deck: Deck, actor: string, slot: string): { card: string; value: number } | null {
  const wanted = dailyPlace(actor, slot);
  const card = CARDS.find((card) => deck.places[card] === wanted);
  return card ? { card, value: deck.jokers[card] ?? valueOf(card) } : null;
}
