import type { LocalState } from "../../core/chat/local.ts";
import { makeMove, moveFromDrafts } from "../../core/chat/move.ts";
import type { Actions } from "../../core/forms/actions.ts";
import type { Drafts } from "../../core/forms/drafts.ts";
import { optionalWhole, requiredWhole } from "../../core/foundry/input.ts";
import { refuse } from "../../core/rules/refusal.ts";
import type { CheckCard } from "../commands/check-card.ts";
import { SUITS, WILD } from "../rules/cards.ts";
import type { Bonus } from "../rules/draw.ts";

/** The bonus as typed. A field that was not touched is left out, so the card keeps what it has. */
export function typedBonus({ bonus, label }: Drafts): Partial<Bonus> {
  return { bonus: bonus === undefined ? undefined : (optionalWhole(bonus) ?? 0), label };
}

const TERMS = ["bonus", "label", "threshold"];

export function checkActions(card: CheckCard, { drafts }: LocalState): Actions {
  const setTerms = (picked?: string): Promise<void> => {
    const threshold = optionalWhole(picked || drafts.threshold) ?? card.state.threshold ?? refuse("numberNeeded");
    return moveFromDrafts(card, TERMS, { type: "threshold", threshold, ...typedBonus(drafts) });
  };
  const setExtraDamage = (): Promise<void> =>
    moveFromDrafts(card, ["extra"], { type: "extraDamage", amount: requiredWhole(drafts.extra) });
  // What is on screen counts: a number that the GM has typed and not yet set is set before the move that follows it.
  return {
    threshold: setTerms,
    extraDamage: setExtraDamage,
    async draw() {
      const hasCard = card.state.card !== null;
      if (drafts.threshold?.trim()) {
        await setTerms();
        // After an undo the card is on the table already, and the threshold has settled it.
        if (hasCard) return;
      }
      await moveFromDrafts(card, [...TERMS, "power"], {
        type: "draw",
        ...typedBonus(drafts),
        power: drafts.power || undefined,
      });
    },
    async defend() {
      if (drafts.extra?.trim()) await setExtraDamage();
      await moveFromDrafts(card, TERMS, { type: "defend", ...typedBonus(drafts) });
    },
    async damage() {
      if (drafts.extra?.trim()) await setExtraDamage();
      await makeMove(card, { type: "damage" });
    },
    wild: () =>
      moveFromDrafts(card, ["value", "suit"], {
        type: "wild",
        value: Number(drafts.value ?? WILD.max),
        suit: SUITS.find((suit) => suit === drafts.suit) ?? SUITS[0],
      }),
    canon: (name) =>
      moveFromDrafts(card, [name], { type: "canon", text: drafts[name] ?? "", guard: name === "guardCanon" }),
  };
}
