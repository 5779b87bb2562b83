import { refuse } from "../../core/rules/refusal.ts";
import type { Effect } from "../../core/rules/steps.ts";
import { isJoker, valueOf } from "./cards.ts";
import { byName } from "./copies.ts";
import { type CardSource, type Dealt, dealtInto, type Hand, takeCards } from "./deals.ts";
import { type Deck, restingPlace } from "./deck.ts";

/** C24 */
export const NUDGE_ROUND = 4;

export interface Fighter {
  uuid: string;
  name: string;
  agi: number;
  hidden: boolean;
}

/** C8, C21: the highest goes first, and a tie goes to the higher AGI. Those yet to draw come last. */
export function byInitiative(a: { total: number | null; agi: number }, b: typeof a): number {
  return (b.total ?? -1) - (a.total ?? -1) || b.agi - a.agi;
}

type Placed = Fighter & { card: string; total: number; group: string };

/** Those who share a card and a total share a line. */
function handsOf(order: Placed[]): Hand[] {
  const hands = new Map<string, Hand>();
  for (const { uuid, name, card, total } of order) {
    const earlier = hands.get(`${card} ${total}`);
    const names = earlier ? `${earlier.name}, ${name}` : name;
    hands.set(`${card} ${total}`, { name: names, cards: [card], total, fighter: uuid });
  }
  return [...hands.values()];
}

/**
 * C21: one card for each group, which may be of one, plus each fighter's AGI and no daily card. Hidden fighters are left
 * off the summary, and a card that only they hold is discarded face down.
 */
export function dealInitiative(deck: Deck, groups: Fighter[][], source: CardSource): Dealt {
  const faceDown = groups.map((group) => group.every(({ hidden }) => hidden));
  if (Array.isArray(source) && faceDown.includes(true)) refuse("realCardUnseen");
  const { cards, places } = takeCards(deck.places, groups.length, source, (card, index) =>
    restingPlace(card, faceDown[index] ? "initiative" : undefined),
  );
  const order = groups
    .flatMap((members, index) => {
      const card = cards[index] ?? "";
      const group = members[0]?.uuid ?? "";
      return members.map((fighter) => ({ ...fighter, card, group, total: valueOf(card) + fighter.agi }));
    })
    .sort((a, b) => byInitiative(a, b) || byName(a, b));
  return {
    hands: handsOf(order.filter(({ hidden }) => !hidden)),
    effects: [
      dealtInto(deck, places, source),
      ...order.flatMap(({ uuid, card, agi, total, group }) => [
        { target: uuid, path: "initiative", set: total },
        { target: uuid, path: "flags.soglia", set: { card, agi, group } },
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
