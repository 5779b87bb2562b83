import type { LocalState } from "../../core/chat/local.ts";
import { makeMove, moveFromDrafts } from "../../core/chat/move.ts";
import type { Actions } from "../../core/forms/actions.ts";
import type { Drafts } from "../../core/forms/drafts.ts";
import { isSigned } from "../../core/forms/typed-values.ts";
import { optionalWhole, requiredWhole } from "../../core/foundry/input.ts";
import { isOfKind, trustedCard } from "../../core/referee/cards/cards.ts";
import { checkCard, type CheckCard } from "../commands/check-card.ts";
import { nameOf } from "../commands/check-text.ts";
import { contextOf } from "../commands/seats.ts";
import { SUITS, WILD } from "../rules/cards.ts";
import { whyUnusable } from "../rules/character.ts";
import type { Bonus } from "../rules/draw.ts";
import { jokerToPick } from "../rules/joker.ts";
import type { DrawTerms } from "../rules/moves.ts";
import { askCard } from "./card-picker.ts";

/** The bonus as typed. A field that was not touched is left out, so the card keeps what it has. */
export function typedBonus({ bonus, label }: Drafts): Partial<Bonus> {
  return { bonus: bonus === undefined ? undefined : (optionalWhole(bonus) ?? 0), label };
}

/** As on a sheet, a signed number is a change to the one that stands. */
function thresholdTyped(text: string | undefined, current: number | null): number | undefined {
  const typed = optionalWhole(text);
  return typed !== undefined && current !== null && isSigned(text ?? "") ? Math.max(0, current + typed) : typed;
}

const TERMS = ["bonus", "label", "threshold"];

/** The card as it is now, some moves after the click. */
function latest(card: CheckCard): CheckCard {
  const now = trustedCard(card.message);
  return now && isOfKind(now, checkCard) ? now : card;
}

/** A power that has run out since it was picked is no longer on offer, and no longer in the odds. */
function termsOfDraw(card: CheckCard, drafts: Drafts, real?: string): DrawTerms {
  const { actor, target } = contextOf(card);
  const powers = (card.state.phase === "done" ? target : actor)?.powers;
  const power = powers?.find((power) => power.id === drafts.power && !whyUnusable(power));
  return { ...typedBonus(drafts), power: power?.id, card: real };
}

/** What is on screen counts: a number that the GM has typed and not yet set is set before the move that follows it. */
export function checkActions(card: CheckCard, { drafts }: LocalState): Actions {
  const setTerms = (picked?: string): Promise<void> => {
    const threshold = thresholdTyped(picked || drafts.threshold, card.state.threshold);
    return moveFromDrafts(card, TERMS, { type: "threshold", threshold, ...typedBonus(drafts) });
  };
  const setExtraDamage = (): Promise<void> =>
    moveFromDrafts(card, ["extra"], { type: "extraDamage", amount: requiredWhole(drafts.extra) });
  const record = (name: string): Promise<void> =>
    moveFromDrafts(card, [name], { type: "canon", text: drafts[name] ?? "", guard: name === "guardCanon" });
  /** Canon that has been typed goes with the next move, which may well close the stage. */
  const afterCanon = (move: () => Promise<void>) => async (): Promise<void> => {
    for (const name of ["canon", "guardCanon"]) if (drafts[name]?.trim()) await record(name);
    await move();
  };
  const draw = async (real?: string): Promise<void> => {
    if (drafts.threshold?.trim()) {
      await setTerms();
      // After an undo the card is on the table already, and the threshold has settled it.
      if (card.state.card) return;
    }
    await moveFromDrafts(card, [...TERMS, "power"], { type: "draw", ...termsOfDraw(card, drafts, real) });
  };
  /** It goes on to the damage, unless a joker leaves something to choose. */
  const defend = async (real?: string): Promise<void> => {
    if (drafts.extra?.trim()) await setExtraDamage();
    await moveFromDrafts(card, [...TERMS, "power"], { type: "defend", ...termsOfDraw(card, drafts, real) });
    const defended = latest(card);
    const isChoosing = jokerToPick(defended.state, contextOf(defended)) !== null;
    if (defended.state.attack?.stage === "damage" && !isChoosing) await makeMove(card, { type: "damage" });
  };
  return {
    threshold: setTerms,
    extraDamage: setExtraDamage,
    draw: () => draw(),
    defend: afterCanon(defend),
    realCard() {
      const { phase, attack } = card.state;
      return phase === "done" && attack ? askCard(nameOf(attack), defend) : askCard(nameOf(card.state), draw);
    },
    damage: afterCanon(async () => {
      if (drafts.extra?.trim()) await setExtraDamage();
      await makeMove(card, { type: "damage" });
    }),
    wild: afterCanon(() =>
      moveFromDrafts(card, ["value", "suit"], {
        type: "wild",
        value: Number(drafts.value ?? WILD.max),
        suit: SUITS.find((suit) => suit === drafts.suit) ?? SUITS[0],
      }),
    ),
    canon: record,
  };
}
