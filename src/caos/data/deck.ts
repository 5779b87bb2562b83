// Reads the deck. Its flags hold the one truth of where each card is, so a draw, a deal or a new day is one update.

import { worldSetting } from "../../core/foundry/settings.ts";
import { forTarget } from "../../core/referee/secrets/veil.ts";
import { knownData } from "../../core/seal/sealed-data.ts";
import { STATS } from "../rules/character.ts";
import { asSeen, cardsIn, type Deck, type FaceDown, type ParsedPlace, parsePlace, readPlaces } from "../rules/deck.ts";
import { prospect, type Prospect } from "../rules/odds.ts";
import { HeroData } from "./character.ts";

export const DECK_ID = "SogliaCaosDeck00";
export const DECK_UUID = `Cards.${DECK_ID}`;

export type DeckFlags = {
  places?: Record<string, string>;
  jokers?: Record<string, number>;
  faceDown?: FaceDown;
  day?: number;
  step?: number;
};

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "soglia.deletedDeck": { flags?: DeckFlags };
  }
}

export function registerDeckCopy(): void {
  game.settings.register("soglia", "deletedDeck", { ...worldSetting(), type: Object, default: {} });
}

export function deckDocument(): Cards | undefined {
  return game.cards.get(DECK_ID);
}

export function flagsOf(deck: Cards | undefined): DeckFlags {
  return deck?.flags.soglia ?? {};
}

/** The deck as this tab saw it go, which is newer than the copy if a draw landed between the two. */
let remembered: DeckFlags | undefined;

export function rememberDeleted(flags: DeckFlags): void {
  remembered = flags;
}

export async function keepCopy(flags: DeckFlags): Promise<void> {
  if (JSON.stringify({ flags }) !== JSON.stringify(game.settings.get("soglia", "deletedDeck")))
    await game.settings.set("soglia", "deletedDeck", { flags });
}

/** The last state of a deck that is gone. Null if there has never been one. */
export function lostDeck(): DeckFlags | null {
  return remembered ?? game.settings.get("soglia", "deletedDeck").flags ?? null;
}

/** Before the deck's first use, these are a full one's. A deleted deck shows as it will be repaired. */
function currentFlags(): DeckFlags {
  const deck = deckDocument();
  return deck ? flagsOf(deck) : (lostDeck() ?? {});
}

function slotExists(actorId: string, slot: string): boolean {
  const actor = game.actors.get(actorId);
  if (!(actor?.system instanceof HeroData) || actor.system.dead) return false;
  return STATS.some((stat) => stat === slot) || actor.items.has(slot);
}

/** On the referee's tab this tells which cards are face down, so a view shows its places `asSeen`. */
export function readDeck(): Deck {
  const { places = {}, jokers = {}, day = 1, faceDown } = currentFlags();
  const holders = knownData(faceDown?.sealed ?? "", forTarget(DECK_UUID)) as Record<string, string> | undefined;
  return { uuid: DECK_UUID, day, jokers, places: readPlaces(places, slotExists, holders) };
}

export function countFaceDown(): number {
  return currentFlags().faceDown?.count ?? 0;
}

export function nextCard(deck: Deck): Prospect {
  return prospect(deck.places, countFaceDown());
}

/** The deck for macros, in the order of a new pack. */
export function listDeck(): Record<"pile" | "discard" | "aces" | "daily", string[]> {
  const places = asSeen(readDeck().places);
  const at = (kind: ParsedPlace["kind"]): string[] => cardsIn(places, (place) => parsePlace(place).kind === kind);
  return { pile: at("pile"), discard: at("discard"), aces: at("spent"), daily: at("daily") };
}

export function random(): number {
  return CONFIG.Dice.randomUniform();
}
