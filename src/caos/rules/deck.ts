import { refuse } from "../../core/rules/refusal.ts";
import type { Effect } from "../../core/rules/steps.ts";
import { CARDS, isAce, valueOf } from "./cards.ts";

/** `hidden:<message>` is a face-down discard, and `daily:<actor>:<slot>` a place on a sheet. */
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
  const { kind } = parsePlace(place);
  return kind === "discard" || kind === "hidden";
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

/** C6, C7: where a card goes once it has been used. */
export function restingPlace(card: string, hiddenIn?: string): Place {
  if (isAce(card)) return "spent";
  return hiddenIn ? `hidden:${hiddenIn}` : "discard";
}

/** Stored places made whole. A card whose hero or power is gone has been used, and an unknown place is the pile. */
export function readPlaces(stored: Record<string, unknown>, exists: (actor: string, slot: string) => boolean): Places {
  const read = (card: string): Place => {
    const place = parsePlace(stored[card]);
    if (place.kind === "daily" && exists(place.actor, place.slot)) return dailyPlace(place.actor, place.slot);
    if (place.kind === "hidden") return restingPlace(card, place.message);
    return place.kind === "pile" ? "pile" : restingPlace(card);
  };
  return Object.fromEntries(CARDS.map((card) => [card, read(card)]));
}

export function moved(places: Places, cards: string[], to: Place): Places {
  return { ...places, ...Object.fromEntries(cards.map((card) => [card, to])) };
}

/** C7: never spent Aces or daily cards. */
export function returnDiscards(places: Places): Places {
  return moved(places, cardsIn(places, isDiscard), "pile");
}

/**
 * Draws different cards, each picked at random as it is drawn. If the pile runs out, the earlier discards return (C7).
 * `to` gives the place of each card.
 */
export function drawCards(
  from: Places,
  count: number,
  random: Random,
  to: (card: string, index: number) => Place,
): { cards: string[]; places: Places } {
  const pile = pileOf(from);
  const discards = cardsIn(from, isDiscard);
  const left = pile.length + discards.length;
  if (count > left) refuse("tooFewCards", { wanted: count, left });
  const places = count > pile.length ? returnDiscards(from) : { ...from };
  const cards: string[] = [];
  while (cards.length < count) {
    const source = pile.length ? pile : discards;
    cards.push(...source.splice(Math.floor(random() * source.length), 1));
  }
  cards.forEach((card, index) => (places[card] = to(card, index)));
  return { cards, places };
}

/** The effect that moves the cards whose place differs. Undo never takes it back. */
export function movingTo(deck: Deck, places: Places): Effect {
  const changed = Object.entries(places).filter(([card, place]) => deck.places[card] !== place);
  return { target: deck.uuid, path: PLACES_PATH, set: Object.fromEntries(changed) };
}

/** C18: the card on a slot of a sheet, and its worth. */
export function dailyCard(deck: Deck, actor: string, slot: string): { card: string; value: number } | null {
  const wanted = dailyPlace(actor, slot);
  const card = CARDS.find((card) => deck.places[card] === wanted);
  return card ? { card, value: deck.jokers[card] ?? valueOf(card) } : null;
}
