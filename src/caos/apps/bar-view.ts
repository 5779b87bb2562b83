import { plural, t } from "../../core/i18n.ts";
import { nudgeFor } from "../combat/documents.ts";
import { faceOf } from "../deck/faces.ts";
import { readDeck } from "../deck/state.ts";
import { deckTrouble } from "../deck/upkeep.ts";
import { ACES } from "../rules/cards.ts";
import { type Deck, pileOf } from "../rules/deck.ts";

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
