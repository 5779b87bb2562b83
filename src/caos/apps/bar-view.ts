import { plural, t } from "../../core/foundry/i18n.ts";
import { deckTrouble } from "../commands/deck.ts";
import { readDeck } from "../data/deck.ts";
import { faceOf } from "../data/faces.ts";
import { ACES } from "../rules/cards.ts";
import { asSeen, parsePlace, pileOf, type Places } from "../rules/deck.ts";
import { nudgeFor } from "./nudge.ts";

/** C6 */
function aceView(places: Places, ace: string) {
  const parsed = parsePlace(places[ace]);
  const where = parsed.kind;
  const hero = parsed.kind === "daily" ? parsed.actor : "";
  const face = faceOf(ace);
  const place = t(`Deck.ace.${where}`, { name: game.actors.get(hero)?.name ?? "" });
  return { face, where, place, label: `${face.label}: ${place}` };
}

export function barView(deck = readDeck()) {
  const trouble = deckTrouble();
  const places = asSeen(deck.places);
  const pile = pileOf(places);
  return {
    gm: game.user.isGM,
    day: t("Day.number", { day: deck.day }),
    pile: plural("Deck.left", pile.length),
    acesLeft: plural("Deck.acesLeft", ACES.filter((ace) => pile.includes(ace)).length),
    aces: ACES.map((ace) => aceView(places, ace)),
    trouble: trouble && t(`Refusal.${trouble}`),
    nudge: nudgeFor(game.combat),
  };
}
