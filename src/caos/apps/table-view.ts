// The deck's sheet, and Caos City's part of the table panel and the first-run screen.

import { Screen } from "../../core/apps/screen.ts";
import type { Actions } from "../../core/forms/actions.ts";
import { percent, t } from "../../core/foundry/i18n.ts";
import { partyOf, playersOf } from "../../core/foundry/people.ts";
import { repairDeck, reshuffle } from "../commands/deck.ts";
import { characterOf } from "../data/character.ts";
import { isUnseen, readDeck } from "../data/deck.ts";
import { faceOf } from "../data/faces.ts";
import { cardsIn, isDiscard } from "../rules/deck.ts";
import { DIFFICULTIES } from "../rules/draw.ts";
import { freshChance } from "../rules/odds.ts";
import { barView } from "./bar-view.ts";
import { characterView } from "./character-view.ts";
import { askHeroesForCheck } from "./check-dialogs.ts";
import { askNewDay } from "./dialogs.ts";

export const deckActions: Actions = {
  newDay: askNewDay,
  askChecks: askHeroesForCheck,
  reshuffle: () => reshuffle({}),
  repair: () => repairDeck({}),
};

function deckView(deck = readDeck()): object {
  const seen = cardsIn(deck.places, (place) => isDiscard(place) && !isUnseen(place));
  // Face-down cards come last, since a place in the sorted row would give one away.
  const discards = [...seen, ...cardsIn(deck.places, isUnseen).map(() => null)].map(faceOf);
  return { ...barView(deck), discards };
}

/** Shows the Aces and the discards, and never the pile. */
export class DeckScreen extends Screen {
  protected readonly body = "caos/deck-sheet";

  protected view(): object {
    return deckView();
  }

  protected actions(): Actions {
    return deckActions;
  }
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
