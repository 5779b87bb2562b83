import { refuse } from "../../core/rules/refusal.ts";
import type { Effect } from "../../core/rules/steps.ts";
import { isJoker, JOKERS, valueOf } from "./cards.ts";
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
  type Places,
  type Random,
  restingPlace,
} from "./deck.ts";

/** What one character was dealt. `total` is their initiative. */
export type Hand = { name: string; cards: string[]; total: number | null };

export interface Dealt {
  hands: Hand[];
  effects: Effect[];
}

/** C24 */
export const NUDGE_ROUND = 4;

/** C18: one slot for each characteristic and each power. */
export function slotsOf(hero: Character): string[] {
  return [...STATS, ...hero.powers.map((power) => power.id)];
}

export function emptySlots(deck: Deck, hero: Character): string[] {
  return slotsOf(hero).filter((slot) => !dailyCard(deck, hero.id, slot));
}

function fillSlots(deck: Deck, heroes: Character[], random: Random): Dealt & { places: Places } {
  const slots = heroes.flatMap((hero) =>
    emptySlots(deck, hero).map((slot) => ({ hero, place: dailyPlace(hero.id, slot) })),
  );
  const { cards, places } = drawCards(
    deck.places,
    slots.length,
    random,
    (_, index) => slots[index]?.place ?? "discard",
  );
  return {
    places,
    hands: heroes.map((hero) => ({
      name: hero.name,
      cards: cards.filter((_, index) => slots[index]?.hero === hero),
      total: null,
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

/** C20: for a hero or a power added in the middle of the day. */
export function dealMissing(deck: Deck, hero: Character, random: Random): Dealt {
  if (!hero.hero || !emptySlots(deck, hero).length) refuse("nothingMissing");
  const { places, hands, effects } = fillSlots(deck, [hero], random);
  return { hands, effects: [movingTo(deck, places), ...effects] };
}

/**
 * C18, C20: every card returns but those of heroes who did not sleep. The sleepers recover and draw again. `spare` heroes
 * are nobody's characters, and only give their cards back.
 */
export function newDay(deck: Deck, sleepers: Character[], random: Random, spare: Character[] = []): Dealt {
  const giving = [...sleepers, ...spare];
  const returning = cardsIn(
    deck.places,
    (place) => parsePlace(place).kind !== "daily" || giving.some((hero) => isHeldBy(place, hero.id)),
  );
  const { places, hands, effects } = fillSlots(
    { ...deck, places: moved(deck.places, returning, "pile") },
    sleepers,
    random,
  );
  return {
    hands,
    effects: [
      movingTo(deck, places),
      { target: deck.uuid, path: "flags.soglia.day", set: deck.day + 1 },
      ...effects,
      ...sleepers.flatMap(recover),
    ],
  };
}

export interface Fighter {
  uuid: string;
  name: string;
  agi: number;
  hidden: boolean;
}

/** C21: the highest goes first, and a tie goes to the higher AGI. Those yet to draw come last. */
export function byInitiative(a: { total: number | null; agi: number }, b: typeof a): number {
  return (b.total ?? -1) - (a.total ?? -1) || b.agi - a.agi;
}

/** C21: card + AGI, with no daily card. Hidden fighters draw too, and are left off the summary. */
export function dealInitiative(deck: Deck, fighters: Fighter[], random: Random): Dealt {
  const { cards, places } = drawCards(deck.places, fighters.length, random, (card) => restingPlace(card));
  const order = fighters
    .map((fighter, index) => ({ ...fighter, card: cards[index] ?? "" }))
    .map((fighter) => ({ ...fighter, total: valueOf(fighter.card) + fighter.agi }))
    .sort(byInitiative);
  return {
    hands: order.filter(({ hidden }) => !hidden).map(({ name, card, total }) => ({ name, cards: [card], total })),
    effects: [
      movingTo(deck, places),
      ...order.flatMap(({ uuid, card, agi, total }) => [
        { target: uuid, path: "initiative", set: total },
        { target: uuid, path: "flags.soglia", set: { card, agi } },
      ]),
    ],
  };
}

/** C4: the owner of a joker drawn for initiative may pick another value for it. */
export function pickInitiativeJoker(
  fighter: { uuid: string; card: string | null; agi: number; total: number | null },
  value: number,
): Effect {
  if (!isJoker(fighter.card) || fighter.total === null) refuse("noJoker");
  return { target: fighter.uuid, path: "initiative", set: value + fighter.agi, was: fighter.total };
}
