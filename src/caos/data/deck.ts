// Reads the deck. Its flags hold the one truth of where each card is, so a draw, a deal or a new day is one update.

import { allCards } from "../../core/referee/cards.ts";
import { STATS } from "../rules/character.ts";
import { cardsIn, type Deck, type ParsedPlace, parsePlace, type Place, readPlaces } from "../rules/deck.ts";
import { prospect, type Prospect } from "../rules/odds.ts";
import { HeroData } from "./character.ts";

export const DECK_ID = "SogliaCaosDeck00";
export const DECK_UUID = `Cards.${DECK_ID}`;

export type DeckFlags = {
  places?: Record<string, string>;
  jokers?: Record<string, number>;
  day?: number;
  step?: number;
};

export function deckDocument(): Cards | undefined {
  return game.cards.get(DECK_ID);
}

export function flagsOf(deck: Cards | undefined): DeckFlags {
  return deck?.flags.soglia ?? {};
}

/** The deck as this tab last knew it. Null if there has never been one. */
let remembered: DeckFlags | null | undefined;

export function rememberDeleted(flags: DeckFlags): void {
  remembered = flags;
}

/** What is known of a deck that is gone: its last state, or after a reload every step in the log, replayed. */
export function lostDeck(): DeckFlags | null {
  if (remembered !== undefined) return remembered;
  const steps = allCards()
    .flatMap(({ steps }) => steps)
    .sort((a, b) => a.n - b.n);
  const replayed: { flags?: { soglia: DeckFlags } } = {};
  for (const effect of steps.flatMap(({ effects = [] }) => effects)) {
    if (effect.target === DECK_UUID && "set" in effect)
      foundry.utils.mergeObject(replayed, { [effect.path]: foundry.utils.deepClone(effect.set) });
  }
  return (remembered = replayed.flags?.soglia ?? null);
}

function slotExists(actorId: string, slot: string): boolean {
  const actor = game.actors.get(actorId);
  if (!(actor?.system instanceof HeroData) || actor.system.dead) return false;
  return STATS.some((stat) => stat === slot) || actor.items.has(slot);
}

/** Before the deck's first use, this is a full one. A deleted deck shows as it will be repaired. */
export function readDeck(): Deck {
  const deck = deckDocument();
  const { places = {}, jokers = {}, day = 1 } = deck ? flagsOf(deck) : (lostDeck() ?? {});
  return { uuid: DECK_UUID, day, jokers, places: readPlaces(places, slotExists) };
}

/** Whether a place holds a hidden draw that this user has not seen. */
export function isUnseen(place: Place): boolean {
  const parsed = parsePlace(place);
  return parsed.kind === "hidden" && !game.messages.get(parsed.message)?.isContentVisible;
}

export function nextCard(deck: Deck): Prospect {
  return prospect(deck.places, isUnseen);
}

/** The deck for macros, in the order of a new pack. */
export function listDeck(): Record<"pile" | "discard" | "aces" | "daily", string[]> {
  const { places } = readDeck();
  const at = (...kinds: ParsedPlace["kind"][]): string[] =>
    cardsIn(places, (place) => kinds.includes(parsePlace(place).kind));
  return { pile: at("pile"), discard: at("discard", "hidden"), aces: at("spent"), daily: at("daily") };
}

export function random(): number {
  return CONFIG.Dice.randomUniform();
}
