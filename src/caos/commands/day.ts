// The daily cards, and a card turned for luck.

import * as v from "valibot";
import { idInput, uuidInput, wholeInput } from "../../core/foundry/input.ts";
import { requireGM } from "../../core/foundry/people.ts";
import { requireByHand } from "../../core/foundry/settings.ts";
import type { Call } from "../../core/referee/call.ts";
import { command } from "../../core/referee/commands.ts";
import { postNote } from "../../core/referee/cards/note.ts";
import { post } from "../../core/referee/steps/record.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { cardInput } from "../data/card-input.ts";
import { wildValueInput } from "../data/check-moves.ts";
import { random } from "../data/deck.ts";
import { CARDS, JOKERS } from "../rules/cards.ts";
import type { Character } from "../rules/character.ts";
import {
  type CardSource,
  dealMissing,
  type Dealt,
  isUndealt,
  newDay,
  pickDailyJoker,
  turnForLuck,
} from "../rules/deals.ts";
import { type Deck, isHeldBy } from "../rules/deck.ts";
import { isSpare, livingHeroes, ownedCharacter } from "./characters.ts";
import { nameOf } from "./check-text.ts";
import { type Deal, dealCard } from "./deal-card.ts";
import { deckInPlay } from "./deck.ts";

/** Cards drawn at a real table, in the order of the slots. */
export const realCardsInput = v.optional(v.pipe(v.array(cardInput), v.maxLength(CARDS.length)));

export function cardSource(cards: string[] | undefined, user: User): CardSource {
  if (cards) requireByHand(user);
  return cards ?? random;
}

export function postDeal(
  call: Call,
  deal: Pick<Deal, "reason" | "day"> & Partial<Deal>,
  { hands, effects }: Dealt,
  source: CardSource,
): Promise<string> {
  return post(call, dealCard, { state: { awake: [], hands, byHand: Array.isArray(source), ...deal }, effects });
}

/** Who draws at dawn, and which of those left out give back their cards. */
export function nightOf(awake: string[]): Record<"sleepers" | "spare" | "watchers", Character[]> {
  const heroes = livingHeroes();
  const leftOut = heroes.filter(({ id }) => awake.includes(id));
  return {
    sleepers: heroes.filter((hero) => !leftOut.includes(hero)),
    spare: leftOut.filter(isSpare),
    watchers: leftOut.filter((hero) => !isSpare(hero)),
  };
}

/** C20 */
export function awaitsFirstDeal(deck: Deck): boolean {
  return isUndealt(deck) && livingHeroes().length > 0;
}

const dayInput = { awake: v.array(idInput), cards: realCardsInput };

/** Names the day that it ends, so that two GMs who click at once start one day. */
export const startDay = command(
  "newDay",
  v.object({ from: wholeInput({ min: 0, max: 1e6 }), ...dayInput }),
  async ({ from, awake, cards }, call) => {
    requireGM(call.user);
    const source = cardSource(cards, call.user);
    const deck = await deckInPlay(call);
    if (from !== deck.day) refuse("stale");
    const { sleepers, spare, watchers } = nightOf(awake);
    const deal = { reason: "day", day: deck.day + 1, awake: watchers.map(({ name }) => name) } as const;
    return postDeal(call, deal, newDay(deck, sleepers, source, spare), source);
  },
);

/** C20: the first deal is Day 1's. */
export const dealFirstDay = command("firstDeal", v.object(dayInput), async ({ awake, cards }, call) => {
  requireGM(call.user);
  const source = cardSource(cards, call.user);
  const deck = await deckInPlay(call);
  if (!isUndealt(deck)) refuse("firstDealMade");
  const { sleepers } = nightOf(awake);
  if (!sleepers.length) refuse("nobodyChosen");
  return postDeal(call, { reason: "first", day: deck.day }, dealMissing(deck, sleepers, source), source);
});

export const dealMissingCards = command(
  "dealMissing",
  v.object({ actor: uuidInput, cards: realCardsInput }),
  async ({ actor, cards }, call) => {
    const hero = ownedCharacter(actor, call.user);
    if (hero.dead) refuse("nothingMissing");
    const source = cardSource(cards, call.user);
    const deck = await deckInPlay(call);
    return postDeal(call, { reason: "missing", day: deck.day }, dealMissing(deck, [hero], source), source);
  },
);

/** C4 */
export const pickJoker = command(
  "dailyJoker",
  v.object({ actor: uuidInput, joker: v.picklist(JOKERS), value: wildValueInput }),
  async (input, call) => {
    const hero = ownedCharacter(input.actor, call.user);
    const deck = await deckInPlay(call);
    if (!isHeldBy(deck.places[input.joker], hero.id)) refuse("noJoker");
    const details = { name: nameOf(hero), value: input.value };
    return postNote(call, { game: "caos", kind: "joker", details }, [pickDailyJoker(deck, input.joker, input.value)]);
  },
);

/** C26 */
export const turnCard = command("turnCard", v.object({ card: v.optional(cardInput) }), async ({ card }, call) => {
  requireGM(call.user);
  const source = cardSource(card ? [card] : undefined, call.user);
  const deck = await deckInPlay(call);
  return postDeal(call, { reason: "luck", day: deck.day }, turnForLuck(deck, source), source);
});
