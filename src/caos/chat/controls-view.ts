import { openMoves } from "../../core/chat/display.ts";
import type { LocalState } from "../../core/chat/local.ts";
import { optionsOf } from "../../core/forms/options.ts";
import { percent, t } from "../../core/foundry/i18n.ts";
import { wholeIn } from "../../core/foundry/input.ts";
import { mayEnterByHand } from "../../core/foundry/settings.ts";
import { isAbandoned } from "../../core/referee/cards/cards.ts";
import type { CheckCard } from "../commands/check-card.ts";
import { nextCard } from "../data/deck.ts";
import { SUITS, WILD } from "../rules/cards.ts";
import { whyUnusable } from "../rules/character.ts";
import { type Check, type CheckContext, hasThreshold, isHidden, isInPlay, nextDraw } from "../rules/check.ts";
import { modifierOf, scoresOf } from "../rules/draw.ts";
import { chance } from "../rules/odds.ts";
import { type CheckSeat, mayAddPower, maySetBonus, whyNot } from "../rules/seats.ts";
import { difficulties, powerOptions, wildOptions } from "./choices-view.ts";

export type ChanceAt = (threshold: number) => string;

/** The chance that the next draw on this card reaches a threshold, with the bonus and power as they are being chosen. */
export function chanceOn(check: Check, context: CheckContext, { drafts }: LocalState): ChanceAt | undefined {
  const pending = nextDraw(check);
  const character = pending === check ? context.actor : context.target;
  if (!character || pending?.card) return undefined;
  const chosen = character.powers.find((power) => power.id === drafts.power && !whyUnusable(power));
  const stat = pending?.stat ?? chosen?.stat ?? "agi";
  const scores = scoresOf(character, stat, (pending?.power ?? chosen)?.id, context);
  const bonus = drafts.bonus === undefined ? (pending?.bonus ?? 0) : (wholeIn(drafts.bonus) ?? 0);
  const next = nextCard(context.deck);
  return (threshold) => percent(chance(next, modifierOf({ ...scores, bonus }), threshold));
}

interface Viewer {
  seat: CheckSeat;
  context: CheckContext;
  /** Whether they may see the draw. */
  seen: boolean;
  chanceAt?: ChanceAt;
}

/** For the `caos/check-controls` template. */
export function controlsView(card: CheckCard, { seat, context, seen, chanceAt }: Viewer) {
  const { state: check } = card;
  const waiting = card.kind.waiting?.(card);
  const mine = waiting?.users.includes(game.user) ?? false;
  // Someone who may not see the draw gets only the buttons that wait for them.
  if (isAbandoned(card) || !(seen || mine)) return {};
  const can = openMoves(card, (type) => whyNot(check, type, seat, context));
  const pending = nextDraw(check);
  const offersPower = can.draw ? !seat.requester && mayAddPower(check) : can.defend && !pending?.card;
  return {
    can: { ...can, bonus: can.threshold || (can.draw && maySetBonus(check, seat)) || can.defend },
    mine,
    waiting: waiting?.task,
    gone: !waiting && isInPlay(check) && t(check.phase === "done" ? "Refusal.targetGone" : "Refusal.actorGone"),
    powers: offersPower && powerOptions(can.draw ? context.actor : context.target),
    difficulties: can.threshold && !check.attack && !hasThreshold(check) && difficulties(chanceAt),
    otherThreshold: t(check.attack ? "Attack.otherDefence" : "Check.otherThreshold"),
    bonus: seen && { value: pending?.bonus || "", label: pending?.label },
    wild: can.wild && { values: wildOptions(WILD.max), suits: optionsOf(SUITS, "Suit") },
    real: (can.draw || can.defend) && !pending?.card && !isHidden(check) && mayEnterByHand(game.user),
  };
}
