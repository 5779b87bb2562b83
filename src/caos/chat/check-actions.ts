import type { Actions } from "../../core/apps/actions.ts";
import type { Drafts } from "../../core/apps/drafts.ts";
import type { Card } from "../../core/chat/card.ts";
import type { Local } from "../../core/chat/local.ts";
import { move } from "../../core/chat/move.ts";
import { moveFromDrafts } from "../../core/chat/paint.ts";
import { optionalWhole, requiredWhole } from "../../core/input.ts";
import { SUITS, WILD } from "../rules/cards.ts";
import type { Check } from "../rules/check.ts";
import type { Bonus } from "../rules/draw.ts";

/** The bonus as typed. A field that was not touched is left out, so the card keeps what it has. */
export function typedBonus({ bonus, label }: Drafts): Partial<Bonus> {
  return { bonus: bonus === undefined ? undefined : (optionalWhole(bonus) ?? 0), label };
}

export function checkActions({ message }: Card<Check>, { drafts }: Local): Actions {
  const withBonus = (type: string, more = {}): Promise<void> =>
    moveFromDrafts(message, ["bonus", "label", "threshold", "power"], { type, ...typedBonus(drafts), ...more });
  return {
    ...Object.fromEntries(["damage", "withdraw", "reveal"].map((type) => [type, () => move(message, { type })])),
    draw: () => withBonus("draw", { power: drafts.power || undefined }),
    defend: () => withBonus("defend"),
    threshold: (picked) => withBonus("threshold", { threshold: requiredWhole(picked || drafts.threshold) }),
    wild: () =>
      moveFromDrafts(message, ["value", "suit"], {
        type: "wild",
        value: Number(drafts.value ?? WILD.max),
        suit: drafts.suit ?? SUITS[0],
      }),
    extraDamage: () => moveFromDrafts(message, ["extra"], { type: "extraDamage", amount: requiredWhole(drafts.extra) }),
    canon: (name) =>
      moveFromDrafts(message, [name], { type: "canon", text: drafts[name] ?? "", guard: name === "guardCanon" }),
  };
}
