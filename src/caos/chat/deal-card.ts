import type { CardKind } from "../../core/chat/card.ts";
import * as field from "../../core/fields.ts";
import { t } from "../../core/i18n.ts";
import { gms, idsOf } from "../../core/people.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { faceOf } from "../deck/faces.ts";
import type { Hand } from "../rules/deals.ts";
import { nameOf } from "./check-text.ts";

const REASONS = ["day", "initiative", "missing"] as const;

/** One summary of cards dealt to many. */
export interface Deal {
  reason: (typeof REASONS)[number];
  day: number;
  hands: Hand[];
  /** The names of heroes who did not sleep. */
  awake: string[];
}

const summary = ({ reason, day }: Deal): string => t(`Deal.${reason}`, { day });

export const dealCard: CardKind<Deal> = {
  type: "deal",
  template: "caos/deal",
  schema: () => ({
    reason: field.oneOf(REASONS),
    day: field.whole(1),
    hands: field.listOf({
      name: field.text(),
      cards: new foundry.data.fields.ArrayField(field.text()),
      total: field.maybeWhole(),
    }),
    awake: new foundry.data.fields.ArrayField(field.text()),
  }),
  game: () => "caos",
  summary,
  // When only hidden combatants drew, even an empty summary would tell of them.
  audience: ({ reason, hands }) => ({
    whisper: reason === "initiative" && !hands.length ? idsOf(gms()) : [],
    blind: false,
  }),
  rewind: ({ state }) => refuse(state.reason === "day" ? "undoNewDay" : "undoDeal"),
  view: ({ state }) => ({
    title: summary(state),
    dawn: state.reason === "day",
    hands: state.hands.map((hand) => ({ name: nameOf(hand), total: hand.total, faces: hand.cards.map(faceOf) })),
    awake: state.awake.map((name) => nameOf({ name })).join(", "),
  }),
};
