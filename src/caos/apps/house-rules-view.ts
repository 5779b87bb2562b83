import type { Drafts } from "../../core/forms/drafts.ts";
import { optionsOf } from "../../core/forms/options.ts";
import { percent, t } from "../../core/foundry/i18n.ts";
import { wholeIn } from "../../core/foundry/input.ts";
import { houseRules } from "../data/settings.ts";
import {
  DIFFICULTY_KEYS,
  firstOutOfOrder,
  type HouseRules,
  POWER_CARDS,
  TABLES,
  type Thresholds,
  thresholdsFrom,
  usualDefence,
} from "../rules/house-rules.ts";
import { freshChance } from "../rules/odds.ts";
import { betterCardChance } from "../rules/table-odds.ts";

/** A glass character's best, the text's example, and two specialists. */
const SCORES = [4, 8, 12, 16];
const USUAL_SCORE = 8;

/** The rules as they are being typed. A number that cannot be read yet keeps its saved value. */
function asTyped(saved: HouseRules, drafts: Drafts): HouseRules {
  const { defence, addDaily, powerCard } = drafts;
  return {
    thresholds: thresholdsFrom((key) => wholeIn(drafts[key] ?? "") ?? saved.thresholds[key]),
    defence: defence === undefined ? saved.defence : wholeIn(defence),
    addDaily: addDaily === undefined ? saved.addDaily : Boolean(addDaily),
    powerCard: POWER_CARDS.find((choice) => choice === powerCard) ?? saved.powerCard,
    price: saved.price,
  };
}

function oddsAt(thresholds: Thresholds, chanceAt: (threshold: number) => number): string[] {
  return DIFFICULTY_KEYS.map((key) => percent(chanceAt(thresholds[key])));
}

export function houseRulesView(drafts: Drafts) {
  const saved = houseRules();
  const rules = asTyped(saved, drafts);
  const { thresholds, addDaily } = rules;
  const chanceOf = (score: number) => (threshold: number) => freshChance(score, threshold, addDaily);
  const withPower = (threshold: number): number =>
    addDaily && rules.powerCard === "better"
      ? betterCardChance(USUAL_SCORE, threshold)
      : chanceOf(USUAL_SCORE)(threshold);
  const [inForce] =
    Object.entries(TABLES).find(
      ([, table]) =>
        table.addDaily === addDaily && DIFFICULTY_KEYS.every((key) => table.thresholds[key] === thresholds[key]),
    ) ?? [];
  const tooLow = firstOutOfOrder(thresholds);
  return {
    saved,
    tables: optionsOf(Object.keys(TABLES), "HouseTable", inForce ?? ""),
    columns: DIFFICULTY_KEYS.map((key) => ({ key, label: t(`Difficulty.${key}`), value: saved.thresholds[key] })),
    powerCards: optionsOf(POWER_CARDS, "PowerCard", saved.powerCard),
    usualDefence: usualDefence({ addDaily, defence: null }),
    odds: [
      ...SCORES.map((score) => ({ label: t("House.score", { score }), cells: oddsAt(thresholds, chanceOf(score)) })),
      { label: t("House.withPower", { score: USUAL_SCORE }), cells: oddsAt(thresholds, withPower) },
    ],
    hits: t("House.hits", { score: USUAL_SCORE, chance: percent(chanceOf(USUAL_SCORE)(usualDefence(rules))) }),
    problem: tooLow && t("Refusal.thresholdOrder", { difficulty: t(`Difficulty.${tooLow}`) }),
  };
}

/** C19: the first run's three tables, each with its odds. */
export function welcomeView() {
  return {
    score: USUAL_SCORE,
    columns: DIFFICULTY_KEYS.map((key) => t(`Difficulty.${key}`)),
    odds: Object.entries(TABLES).map(([key, { thresholds, addDaily }]) => ({
      key,
      label: t(`HouseTable.${key}`),
      cells: oddsAt(thresholds, (threshold) => freshChance(USUAL_SCORE, threshold, addDaily)),
    })),
  };
}
