import { t } from "../../core/foundry/i18n.ts";
import type { Teller } from "../../core/referee/chronicle/story.ts";
import { faceOf } from "../data/faces.ts";
import type { Hand } from "../rules/deals.ts";

export const dealTeller: Teller<{ reason: string; day: number; hands: Hand[]; awake: string[] }> = {
  tell: ({ reason, day, hands, awake }) => ({
    title: t(`Deal.${reason}`, { day }),
    hands: hands.map(({ name, cards, total }) => ({
      cards: cards.map(faceOf),
      text: [name || cards.map((card) => faceOf(card).label).join(", "), total].filter(Boolean).join(": "),
    })),
    costs: awake.length ? [t("Deal.awake", { names: awake.join(", ") })] : [],
  }),
  when: ({ day }) => ({ day }),
};
