// A check in words, for the card, the exported log and the chronicle.

import { t } from "../../core/foundry/i18n.ts";
import { faceOf } from "../data/faces.ts";
import { STATS } from "../rules/character.ts";
import type { Check } from "../rules/check.ts";
import type { Draw, UsedPower } from "../rules/draw.ts";
import { DIFFICULTY_KEYS, type Thresholds } from "../rules/house-rules.ts";

export function nameOf({ name }: { name: string }): string {
  return name || t("Check.someone");
}

export function drawsOf(check: Check): Draw[] {
  return check.attack?.guard ? [check, check.attack.guard] : [check];
}

export function titleOf(check: Check): string {
  return check.attack ? t("Attack.title", { name: nameOf(check.attack) }) : t(`Check.of.${check.stat}`);
}

/** C14: the name of a threshold that has one. */
export function difficultyOf(threshold: number, thresholds: Thresholds): string {
  const named = DIFFICULTY_KEYS.find((key) => thresholds[key] === Math.min(threshold, thresholds.impossible));
  return named ? t(`Difficulty.${named}`) : t("Check.threshold");
}

export function lossText({ loss }: Pick<UsedPower, "loss">): string {
  return STATS.flatMap((stat) => (loss[stat] ? [`−${loss[stat]} ${t(`StatShort.${stat}`)}`] : [])).join(", ");
}

export function damageText({ attack }: Check): string {
  if (attack?.stage !== "settled") return "";
  const name = nameOf(attack);
  return [
    t(attack.dealt ? "Attack.dealt" : "Attack.unhurt", { name, count: attack.dealt }),
    attack.fell && t(`Attack.${attack.fell}`),
  ]
    .filter(Boolean)
    .join(" ");
}

export function checkSummary(check: Check): string {
  const drawn = drawsOf(check).flatMap((draw) => {
    const { card, success, total, threshold } = draw;
    if (!card) return [];
    const details = { name: nameOf(draw), card: faceOf(card).label, total: total ?? 0, threshold: threshold ?? 0 };
    return [t(`Check.summary.${success === null ? "open" : success ? "success" : "failure"}`, details)];
  });
  return [`${nameOf(check)}: ${titleOf(check)}.`, ...drawn, damageText(check)].join(" ").trim();
}
