// Caos City's part of the bar, the table panel and the first-run screen.

import type { Actions } from "../../core/apps/actions.ts";
import { percent, plural, t } from "../../core/i18n.ts";
import { partyOf, playersOf } from "../../core/people.ts";
import { nudgeFor } from "../combat/documents.ts";
import { characterOf } from "../data/character.ts";
import { faceOf } from "../deck/faces.ts";
import { isUnseen, readDeck } from "../deck/state.ts";
import { deckTrouble, repairDeck, reshuffle } from "../deck/upkeep.ts";
import { ACES } from "../rules/cards.ts";
import { cardsIn, type Deck, isDiscard, pileOf } from "../rules/deck.ts";
import { DIFFICULTIES } from "../rules/draw.ts";
import { freshChance } from "../rules/odds.ts";
import { characterView } from "./character-view.ts";
import { askHeroesForCheck } from "./check-dialogs.ts";
import { askNewDay } from "./dialogs.ts";

export const deckActions: Actions = {
  newDay: askNewDay,
  askChecks: askHeroesForCheck,
  reshuffle: () => reshuffle({}),
  repair: () => repairDeck({}),
};

/** C6 */
function aceView({ places }: Deck, ace: string): object {
  const [where = "pile", hero = ""] = places[ace]?.split(":") ?? [];
  const face = faceOf(ace);
  const place = t(`Deck.ace.${where}`, { name: game.actors.get(hero)?.name ?? "" });
  return { face, where, place, label: `${face.label}: ${place}` };
}

export function barView(deck = readDeck()): object {
  const trouble = deckTrouble();
  const pile = pileOf(deck.places);
  return {
    gm: game.user.isGM,
    day: t("Day.number", { day: deck.day }),
    pile: plural("Deck.left", pile.length),
    acesLeft: plural("Deck.acesLeft", ACES.filter((ace) => pile.includes(ace)).length),
    aces: ACES.map((ace) => aceView(deck, ace)),
    trouble: trouble && t(`Refusal.${trouble}`),
    nudge: nudgeFor(game.combat),
  };
}

export function deckView(deck = readDeck()): object {
  const seen = cardsIn(deck.places, (place) => isDiscard(place) && !isUnseen(place));
  // Face-down cards come last, since a place in the sorted row would give one away.
  const discards = [...seen, ...cardsIn(deck.places, isUnseen).map(() => null)].map(faceOf);
  return { ...barView(deck), discards };
}

export function panelView(): object {
  const deck = readDeck();
  const memberView = (actor: Actor): object => {
    const { uuid, name, img } = actor;
    const character = characterOf(actor);
    const players = playersOf(actor)
      .map((user) => user.name)
      .join(", ");
    return { uuid, name, img, players, visible: true, ...(character && characterView(character, deck)) };
  };
  return { ...deckView(deck), party: game.user.isGM && partyOf("hero").map(memberView) };
}

/** C19: the question comes with the odds both ways. */
export function welcomeView(): object {
  const score = 8;
  const chanceWith = (daily: boolean): string => percent(freshChance(score, DIFFICULTIES.heroic, daily));
  return { odds: t("Welcome.dailyOdds", { score, with: chanceWith(true), without: chanceWith(false) }) };
}
