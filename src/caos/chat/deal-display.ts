import type { CardDisplay } from "../../core/chat/display.ts";
import { nameOf } from "../commands/check-text.ts";
import { type Deal, dealCard } from "../commands/deal-card.ts";
import { faceOf } from "../data/faces.ts";

export const dealDisplay: CardDisplay<Deal> = {
  kind: dealCard,
  template: "caos/deal",
  view: ({ state }) => ({
    title: dealCard.summary(state),
    dawn: state.reason === "day",
    hands: state.hands.map((hand) => ({ name: nameOf(hand), total: hand.total, faces: hand.cards.map(faceOf) })),
    awake: state.awake.map((name) => nameOf({ name })).join(", "),
  }),
};
