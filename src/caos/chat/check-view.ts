import { openMoves } from "../../core/chat/display.ts";
import type { LocalState } from "../../core/chat/local.ts";
import { optionsOf } from "../../core/forms/options.ts";
import { percent, t } from "../../core/foundry/i18n.ts";
import { wholeIn } from "../../core/foundry/input.ts";
import { isTrusted } from "../../core/referee/cards.ts";
import type { CheckCard } from "../commands/check-card.ts";
import { damageText, difficultyOf, drawsOf, lossText, nameOf, titleOf } from "../commands/check-text.ts";
import { contextOf, seatOf } from "../commands/seats.ts";
import { nextCard } from "../data/deck.ts";
import { faceOf } from "../data/faces.ts";
import { damageOf } from "../rules/attack.ts";
import { SUITS, WILD } from "../rules/cards.ts";
import {
  asOfToday,
  type Check,
  type CheckContext,
  hasThreshold,
  isDrawn,
  isHidden,
  rewardsWait,
} from "../rules/check.ts";
import { modifierOf, scoresOf } from "../rules/draw.ts";
import { type CheckSeat, mayAddPower, mayRecord, maySetBonus, whyNot } from "../rules/moves.ts";
import { chance } from "../rules/odds.ts";
import { difficulties, powerOptions, wildOptions } from "./choices-view.ts";
import { drawView } from "./draw-view.ts";

/** The chance that the next draw on this card reaches a threshold, with the bonus as it is being typed. */
function chanceOn(
  check: Check,
  context: CheckContext,
  { drafts }: LocalState,
): ((threshold: number) => string) | undefined {
  const defending = check.phase === "done";
  const pending = defending ? check.attack?.guard : check;
  const character = defending ? context.target : context.actor;
  if (!character || pending?.card) return undefined;
  const scores = defending
    ? scoresOf(character, "agi", undefined, context)
    : scoresOf(character, check.stat, check.power?.id ?? (drafts.power || undefined), context);
  const bonus = drafts.bonus === undefined ? (pending?.bonus ?? 0) : (wholeIn(drafts.bonus) ?? 0);
  const next = nextCard(context.deck);
  return (threshold) => percent(chance(next, modifierOf({ ...scores, bonus }), threshold));
}

/** What only those who may see the draw are shown. */
function contentView(check: Check, seat: CheckSeat, trusted: boolean, chanceAt?: (threshold: number) => string) {
  const { attack, power, threshold, phase } = check;
  const hit = attack && attack.stage !== "aim";
  return {
    title: titleOf(check),
    power: power?.name,
    stat: attack && t(`Stat.${check.stat}`),
    draws: drawsOf(check).flatMap((draw) =>
      draw.card ? [drawView(draw, check, trusted && mayRecord(check, draw !== check, seat))] : [],
    ),
    aim: phase === "waiting" &&
      threshold !== null && {
        label: attack ? t("Attack.against.attack") : difficultyOf(threshold),
        threshold,
        chance: chanceAt?.(threshold),
      },
    withdrawn: phase === "done" && check.success === null,
    sideEffect: check.success &&
      power && { text: power.sideEffect, loss: lossText(power), waits: rewardsWait(check, check) },
    damage: hit && (damageText(check) || t("Attack.damage", { count: damageOf(check) })),
    extra: attack?.extra && t("Attack.extra", { count: attack.extra }),
    defenceChance: attack?.stage === "defence" && chanceAt?.(check.total ?? 0),
  };
}

/** What the others are told: the characteristic, whether the draw was made, and an attack's damage. */
function faceDownView(check: Check) {
  const { attack, phase, stat } = check;
  const drawn = isDrawn(check);
  return {
    title: t("Check.hidden"),
    stat: t(`Stat.${stat}`),
    back: drawn && faceOf(null),
    withdrawn: phase === "done" && !drawn,
    damage: attack && attack.stage !== "aim" && (damageText(check) || t("Attack.damage", { count: damageOf(check) })),
  };
}

export function checkView(card: CheckCard, local: LocalState) {
  const { message, kind } = card;
  const context = contextOf(card);
  const check = asOfToday(card.state, context.deck);
  const trusted = isTrusted(message);
  const seat = seatOf(card, game.user);
  const can = openMoves(card, (type) => whyNot(check, type, seat, context));
  const waiting = kind.waiting?.(card);
  const seen = message.isContentVisible && !card.veiled;
  const chanceAt = waiting && seen ? chanceOn(check, context, local) : undefined;
  const bonus = check.phase === "done" ? check.attack?.guard : check;
  const stuck = !waiting && (check.phase !== "done" || !["aim", "settled", undefined].includes(check.attack?.stage));
  // Someone who may not see the draw gets only the buttons that wait for them.
  const prompted = seen || waiting?.users.includes(game.user);
  return {
    ...(seen ? contentView(check, seat, trusted, chanceAt) : faceDownView(check)),
    name: nameOf(check),
    mode: isHidden(check) && t(`Mode.${check.mode}`),
    can: prompted && { ...can, bonus: can.threshold || (can.draw && maySetBonus(check, seat)) || can.defend },
    powers: prompted && can.draw && !seat.requester && mayAddPower(check) && powerOptions(context.actor),
    waiting: prompted && waiting?.task,
    gone: seen && stuck && t(check.phase === "done" ? "Refusal.targetGone" : "Refusal.actorGone"),
    difficulties: can.threshold && !check.attack && !hasThreshold(check) && difficulties(chanceAt),
    bonus: seen && { value: bonus?.bonus || "", label: bonus?.label },
    wild: can.wild && { values: wildOptions(WILD.max), suits: optionsOf(SUITS, "Suit") },
  };
}
