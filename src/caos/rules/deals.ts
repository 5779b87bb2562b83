import { refuse } from "../../core/rules/refusal.ts";
import type { Effect } from "../../core/rules/steps.ts";
import { JOKERS, valueOf } from "./cards.ts";
import { type Character, recover, STATS } from "./character.ts";
import {
  cardsIn,
  dailyCard,
  dailyPlace,
  type Deck,
  drawCards,
  isHeldBy,
  moved,
  movingTo,
  parsePlace,
  type Place,
  type Places,
  type Random,
  restingPlace,
} from "./deck.ts";
import { takeReal } from "./real-cards.ts";

/** What one character was dealt. For initiative, `total` is theirs and `fighter` is the UUID of their combatant. */
export type Hand = { name: string; cards: string[]; total: number | null; fighter: string };

export interface Dealt {
  hands: Hand[];
  effects: Effect[];
}

/** Chance, or the cards that were drawn at a real table. */
export type CardSource = Random | string[];

export function takeCards(
  from: Places,
  count: number,
  source: CardSource,
  to: (card: string, index: number) => Place,
): { cards: string[]; places: Places } {
  if (!Array.isArray(source)) return drawCards(from, count, source, to);
  return source.length === count ? takeReal(from, source, to) : refuse("cardCount", { count, given: source.length });
}

/** A real card may be one that was thought to lie face down, so those are sealed anew whether or not it was. */
export function dealtInto(deck: Deck, places: Places, source: CardSource): Effect {
  return movingTo(deck, places, { reseal: Array.isArray(source) });
}

/** C18: one slot for each characteristic and each power. */
export function slotsOf(hero: Character): string[] {
  return [...STATS, ...hero.powers.map((power) => power.id)];
}

export function emptySlots(deck: Deck, hero: Character): string[] {
  return slotsOf(hero).filter((slot) => !dailyCard(deck, hero.id, slot));
}

function fillSlots(deck: Deck, heroes: Character[], source: CardSource): Dealt & { places: Places } {
  const slots = heroes.flatMap((hero) =>
    emptySlots(deck, hero).map((slot) => ({ hero, place: dailyPlace(hero.id, slot) })),
  );
  const { cards, places } = takeCards(
    deck.places,
    slots.length,
    source,
    (_, index) => slots[index]?.place ?? "discard",
  );
  return {
    places,
    hands: heroes.map((hero) => ({
      name: hero.name,
      cards: cards.filter((_, index) => slots[index]?.hero === hero),
      total: null,
      fighter: "",
    })),
    effects: JOKERS.filter((joker) => cards.includes(joker)).map((joker) =>
      pickDailyJoker(deck, joker, valueOf(joker)),
    ),
  };
}

/** C4 */
export function pickDailyJoker(deck: Deck, joker: string, value: number): Effect {
  return { target: deck.uuid, path: `flags.soglia.jokers.${joker}`, set: value };
}

/** C20: whether Day 1's cards are still to be dealt. */
export function isUndealt({ day, places }: Deck): boolean {
  return day === 1 && !cardsIn(places, (place) => parsePlace(place).kind === "daily").length;
}

/** C20: for Day 1, and for a hero or a power added in the middle of a day. No card returns and nobody recovers. */
export function dealMissing(deck: Deck, dealtTo: Character | Character[], source: CardSource): Dealt {
  const heroes = [dealtTo].flat().filter((hero) => hero.hero && emptySlots(deck, hero).length);
  if (!heroes.length) refuse("nothingMissing");
  const { places, hands, effects } = fillSlots(deck, heroes, source);
  return { hands, effects: [dealtInto(deck, places, source), ...effects] };
}

/** C20: every card returns but those of heroes who are not `giving` theirs back. */
export function returnsAtDawn(place: Place, giving: Character[]): boolean {
  return parsePlace(place).kind !== "daily" || giving.some((hero) => isHeldBy(place, hero.id));
}

export function atDawn(deck: Deck, giving: Character[]): Deck {
  const returning = cardsIn(deck.places, (place) => returnsAtDawn(place, giving));
  return { ...deck, places: moved(deck.places, returning, "pile") };
}

/** C18, C20: the sleepers recover and draw again. `spare` heroes are nobody's characters, and only give their cards back. */
export function newDay(deck: Deck, sleepers: Character[], source: CardSource, spare: Character[] = []): Dealt {
  const { places, hands, effects } = fillSlots(atDawn(deck, [...sleepers, ...spare]), sleepers, source);
  return {
    hands,
    effects: [
      dealtInto(deck, places, source),
      { target: deck.uuid, path: "flags.soglia.day", set: deck.day + 1 },
      ...effects,
      ...sleepers.flatMap(recover),
    ],
  };
}

/** C26 */
export function turnForLuck(deck: Deck, source: CardSource): Dealt {
  const { cards, places } = takeCards(deck.places, 1, source, (card) => restingPlace(card));
  return { hands: [{ name: "", cards, total: null, fighter: "" }], effects: [dealtInto(deck, places, source)] };
}
