import type { LocalState } from "../../core/chat/local.ts";
import { t } from "../../core/foundry/i18n.ts";
import { isTrusted, standingSteps } from "../../core/referee/cards/cards.ts";
import type { CheckCard } from "../commands/check-card.ts";
import { damageText, difficultyOf, drawsOf, nameOf, titleOf } from "../commands/check-text.ts";
import { contextOf, seatOf } from "../commands/seats.ts";
import { faceOf } from "../data/faces.ts";
import { damageOf } from "../rules/attack.ts";
import { asOfToday, type Check, isDrawn, isHidden } from "../rules/check.ts";
import { type CheckSeat, mayRecord } from "../rules/seats.ts";
import { type ChanceAt, chanceOn, controlsView } from "./controls-view.ts";
import { drawView } from "./draw-view.ts";
import { epicMomentOn } from "./epic-moment.ts";

export function isSeen({ message, veiled }: CheckCard): boolean {
  return message.isContentVisible && !veiled;
}

/** Whether the last step turned up a card. The Defend button goes straight on to the damage. */
function hasJustTurned({ steps }: CheckCard, check: Check): boolean {
  const turning = check.attack?.guard ? ["defend", "damage"] : ["check", "draw", "reveal"];
  return turning.includes(steps.at(-1)?.type ?? "");
}

/** What only those who may see the draw are shown. */
function contentView(card: CheckCard, check: Check, seat: CheckSeat, chanceAt?: ChanceAt) {
  const { attack, threshold, phase } = check;
  const drawn = drawsOf(check).filter((draw) => draw.card);
  return {
    title: titleOf(check),
    action: check.action,
    power: check.power?.name,
    powersUsed: drawsOf(check).flatMap((draw) => (draw.power?.description ? [draw.power] : [])),
    stat: attack && t(`Stat.${check.stat}`),
    back: null,
    draws: drawn.map((draw) =>
      drawView(draw, check, {
        records: isTrusted(card.message) && mayRecord(check, draw !== check, seat),
        turns: draw === drawn.at(-1) && hasJustTurned(card, check),
      }),
    ),
    aim: phase === "waiting" &&
      threshold !== null && {
        label: attack ? t("Attack.against.attack") : difficultyOf(threshold, check.thresholds),
        threshold,
        chance: chanceAt?.(threshold),
      },
    extra: attack?.extra && t("Attack.extra", { count: attack.extra }),
    defenceChance: attack?.stage === "defence" && chanceAt?.(check.total ?? 0),
  };
}

/**
 * What the others are told: the characteristic, and whether the draw was made. Foundry leaves the speaker off such a
 * card, so the character's owner is reminded of who drew, and with which power.
 */
function faceDownView(check: Check, { owner }: CheckSeat) {
  const own = owner ? [check.name, check.power?.name] : [];
  const stat = [...own, t(`Stat.${check.stat}`)].filter(Boolean).join(" · ");
  return { title: t("Check.hidden"), stat, back: isDrawn(check) && faceOf(null), draws: [] };
}

function withdrawal(card: CheckCard): string | false {
  const step = standingSteps(card).find(({ type }) => type === "withdraw");
  return step !== undefined && t("Check.withdrawnBy", { name: game.users.get(step.user)?.name ?? t("Check.someone") });
}

export function checkView(card: CheckCard, local: LocalState) {
  const context = contextOf(card);
  const check = asOfToday(card.state, context);
  const { attack } = check;
  const seat = seatOf(card, game.user);
  const seen = isSeen(card);
  const chanceAt = seen && card.kind.waiting?.(card) ? chanceOn(check, context, local) : undefined;
  const blow =
    attack && attack.stage !== "aim" && (damageText(check) || t("Attack.damage", { count: damageOf(check) }));
  return {
    ...(seen ? contentView(card, check, seat, chanceAt) : faceDownView(check, seat)),
    ...controlsView({ ...card, state: check }, { seat, context, seen, chanceAt }),
    name: nameOf(check),
    mode: isHidden(check) && t(`Mode.${check.mode}`),
    damage: blow,
    withdrawn: withdrawal(card),
    epic: seen && epicMomentOn(local),
  };
}
