import { assume, type Diagnostic, TRIAL } from "../../core/apps/diagnostics/trial.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { cardData, deckTrouble } from "../commands/deck.ts";
import { flagsOf } from "../data/deck.ts";
import { CARDS } from "../rules/cards.ts";

/** Works on a deck of its own, so that no card in play moves. */
const deck: Diagnostic = async () => {
  const trouble = deckTrouble();
  if (trouble) refuse(trouble);
  const trial = await Cards.implementation.create({
    ...TRIAL,
    type: "deck",
    cards: CARDS.map(cardData),
  } as Cards.CreateData);
  assume(trial?.cards.size === CARDS.length, "a deck can be created with its 54 cards");
  await trial.update({ flags: { soglia: { places: { AS: "spent" } } } });
  await trial.update({ flags: { soglia: { places: { KH: "discard" } } } });
  const { AS, KH } = flagsOf(trial).places ?? {};
  assume(AS === "spent" && KH === "discard", "moving one card leaves the others where they are");
};

/** Caos City's part of "Check this installation". */
export const CAOS_DIAGNOSTICS = { deck };
