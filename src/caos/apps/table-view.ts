// Caos City's part of the table panel and the first-run screen.

import { percent, t } from "../../core/foundry/i18n.ts";
import { partyOf, playersOf } from "../../core/foundry/people.ts";
import { characterOf } from "../data/character.ts";
import { readDeck } from "../data/deck.ts";
import { DIFFICULTIES } from "../rules/draw.ts";
import { freshChance } from "../rules/odds.ts";
import { characterView } from "./character-view.ts";
import { deckView } from "./deck-view.ts";

export function panelView() {
  const deck = readDeck();
  const memberView = (actor: Actor) => {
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
export function welcomeView() {
  const score = 8;
  const chanceWith = (daily: boolean): string => percent(freshChance(score, DIFFICULTIES.heroic, daily));
  return { odds: t("Welcome.dailyOdds", { score, with: chanceWith(true), without: chanceWith(false) }) };
}
