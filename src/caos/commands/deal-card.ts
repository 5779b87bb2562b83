import {
  booleanField,
  choiceField,
  listField,
  optionalWholeField,
  textField,
  wholeField,
} from "../../core/foundry/fields.ts";
import { t } from "../../core/foundry/i18n.ts";
import { gms, idsOf } from "../../core/foundry/people.ts";
import { schemaFor } from "../../core/referee/cards/card-schema.ts";
import type { CardKind } from "../../core/referee/cards/cards.ts";
import { refuse } from "../../core/rules/refusal.ts";
import type { Hand } from "../rules/deals.ts";
import { dealTeller } from "./deal-story.ts";

const REASONS = ["day", "initiative", "missing", "first", "luck"] as const;

/** One summary of cards dealt to many. */
export interface Deal {
  reason: (typeof REASONS)[number];
  day: number;
  hands: Hand[];
  /** The names of heroes who did not sleep. */
  awake: string[];
  /** The cards were drawn at a real table. */
  byHand: boolean;
}

const summary = ({ reason, day }: Deal): string => t(`Deal.${reason}`, { day });

export const dealCard: CardKind<Deal> = {
  type: "deal",
  schema: schemaFor<Deal>()(() => ({
    reason: choiceField(REASONS),
    day: wholeField({ initial: 1 }),
    hands: listField({
      name: textField(),
      cards: new foundry.data.fields.ArrayField(textField()),
      total: optionalWholeField(),
      fighter: textField(),
    }),
    awake: new foundry.data.fields.ArrayField(textField()),
    byHand: booleanField(),
  })),
  moves: {},
  chronicle: dealTeller,
  game: () => "caos",
  summary,
  // When only hidden combatants drew, even an empty summary would tell of them.
  audience: ({ reason, hands }) => ({
    whisper: reason === "initiative" && !hands.length ? idsOf(gms()) : [],
    blind: false,
  }),
  rewind: ({ state }) => refuse(state.reason === "day" ? "undoNewDay" : "undoDeal"),
};
