import type { CardDisplay } from "../../core/chat/display.ts";
import { t } from "../../core/foundry/i18n.ts";
import { nameOf } from "../commands/check-text.ts";
import { type Deal, dealCard } from "../commands/deal-card.ts";
import { combatantAt, drawnBy } from "../commands/initiative.ts";
import { faceOf } from "../data/faces.ts";
import { isAce, isJoker, suitOf } from "../rules/cards.ts";
import { STATS } from "../rules/character.ts";
import type { Hand } from "../rules/deals.ts";
import { askInitiativeJoker } from "./joker-dialogs.ts";

/** C4: the combatant of that hand, while this user may pick the value of its joker. */
function jokerHolder({ fighter, cards }: Hand): Combatant | null {
  const combatant = isJoker(cards[0] ?? null) ? combatantAt(fighter) : null;
  return combatant && drawnBy(combatant).card === cards[0] ? combatant : null;
}

function handView(hand: Hand): object {
  const holder = jokerHolder(hand);
  return {
    name: nameOf(hand),
    total: holder?.initiative ?? hand.total,
    faces: hand.cards.map(faceOf),
    wild: holder?.isOwner && hand.fighter,
  };
}

/** C3, C26 */
function luckView(card = ""): object {
  const suit = isJoker(card) ? null : suitOf(card);
  return { face: faceOf(card), theme: suit && t(`Theme.${suit}`), spent: isAce(card) };
}

export const dealDisplay: CardDisplay<Deal> = {
  kind: dealCard,
  template: "caos/deal",
  view: ({ state }) => ({
    title: dealCard.summary(state),
    dawn: state.reason === "day",
    ...(state.reason === "luck" ? { luck: luckView(state.hands[0]?.cards[0]) } : { hands: state.hands.map(handView) }),
    awake: state.awake.map((name) => nameOf({ name })).join(", "),
    byHand: state.byHand,
    // Whole hands line up under the names of their slots.
    slots: ["day", "first"].includes(state.reason) && Math.max(0, ...state.hands.map(({ cards }) => cards.length)),
    stats: STATS.map((stat) => t(`StatShort.${stat}`)),
  }),
  actions: () => ({ initiativeJoker: askInitiativeJoker }),
  // The card arrives before the combatant has its joker.
  watches: ({ state }) => state.hands.some(({ cards, fighter }) => cards.some(isJoker) && combatantAt(fighter)),
};
