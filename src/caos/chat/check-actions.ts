import type { LocalState } from "../../core/chat/local.ts";
import { moveFromDrafts } from "../../core/chat/move.ts";
import type { Actions } from "../../core/forms/actions.ts";
import type { Drafts } from "../../core/forms/drafts.ts";
import { optionalWhole, requiredWhole } from "../../core/foundry/input.ts";
import type { CheckCard } from "../commands/check-card.ts";
import { SUITS, WILD } from "../rules/cards.ts";
import type { Bonus } from "../rules/draw.ts";
import type { CheckMove } from "../rules/moves.ts";

/** The bonus as typed. A field that was not touched is left out, so the card keeps what it has. */
export function typedBonus({ bonus, label }: Drafts): Partial<Bonus> {
  return { bonus: bonus === undefined ? undefined : (optionalWhole(bonus) ?? 0), label };
}

export function checkActions(card: CheckCard, { drafts }: LocalState): Actions {
  const withTerms = (move: CheckMove): Promise<void> =>
    moveFromDrafts(card, ["bonus", "label", "threshold", "power"], move);
  return {
    draw: () => withTerms({ type: "draw", ...typedBonus(drafts), power: drafts.power || undefined }),
    defend: () => withTerms({ type: "defend", ...typedBonus(drafts) }),
    threshold: (picked) =>
      withTerms({ type: "threshold", ...typedBonus(drafts), threshold: requiredWhole(picked || drafts.threshold) }),
    wild: () =>
      moveFromDrafts(card, ["value", "suit"], {
        type: "wild",
        value: Number(drafts.value ?? WILD.max),
        suit: SUITS.find((suit) => suit === drafts.suit) ?? SUITS[0],
      }),
    extraDamage: () => moveFromDrafts(card, ["extra"], { type: "extraDamage", amount: requiredWhole(drafts.extra) }),
    canon: (name) =>
      moveFromDrafts(card, [name], { type: "canon", text: drafts[name] ?? "", guard: name === "guardCanon" }),
  };
}
