// The builder, and what a hero has bought since.

import type { Drafts } from "../../core/forms/drafts.ts";
import { optionsOf } from "../../core/forms/options.ts";
import { isSigned } from "../../core/forms/typed-values.ts";
import { percent, plural, t } from "../../core/foundry/i18n.ts";
import { wholeIn } from "../../core/foundry/input.ts";
import { isPlainText } from "../../core/foundry/plain-text.ts";
import type { PowerData } from "../data/power.ts";
import { houseRules } from "../data/settings.ts";
import { BUDGET, buildWarnings, type Character, COSTS, pointsSpent, STATS } from "../rules/character.ts";
import { DIFFICULTY_KEYS } from "../rules/house-rules.ts";
import { freshChance } from "../rules/odds.ts";

/** The hero with the numbers that are still being typed in the builder. */
function asTyped(saved: Character, drafts: Drafts): Character {
  const typed = (name: string, stored: number): number => {
    const text = drafts[name] ?? "";
    const value = wholeIn(text);
    return value === null ? stored : Math.max(0, isSigned(text) ? stored + value : value);
  };
  const hero = structuredClone(saved);
  for (const stat of STATS) hero.stored[stat].max = typed(`system.${stat}.max`, hero.stored[stat].max);
  for (const power of hero.powers) power.cost = typed(`items.${power.id}.system.cost`, power.cost);
  return hero;
}

/** C16: all that the builder asks of a power. */
function draftView({ power, notes, schema }: PowerData) {
  const { id, name, rank, cost, stat, description, sideEffect, loss } = power;
  return {
    ...{ id, name, cost, description, sideEffect },
    // A plain box would lose the links, styles and secrets of notes written in the editor.
    isPlain: isPlainText(notes),
    rankLabel: t(`PowerRank.${rank}`),
    range: t("Build.range", COSTS[rank]),
    statName: `items.${id}.system.stat`,
    stats: optionsOf(STATS, "Stat", stat),
    losses: STATS.map((key) => ({ key, label: schema.fields.loss.fields[key].label, value: loss[key] })),
  };
}

/** C10 */
export function buildView(saved: Character, powers: PowerData[], drafts: Drafts) {
  const character = asTyped(saved, drafts);
  const spent = pointsSpent(character);
  const over = spent - BUDGET;
  const ranks = character.powers.map(({ rank }) => rank).join();
  const { addDaily, thresholds } = houseRules();
  const chancesAt = (score: number): string[] =>
    DIFFICULTY_KEYS.map((key) => percent(freshChance(score, thresholds[key], addDaily)));
  const warnings = buildWarnings(character);
  return {
    budget: over > 0 ? plural("Build.beyond", over) : t("Build.left", { count: BUDGET - spent, budget: BUDGET }),
    spent: Math.min(100, (100 * spent) / BUDGET),
    over: warnings.includes("overBudget"),
    grown: character.advances.length > 0 && plural("Growth.bought", character.advances.length),
    powers: powers.map(draftView),
    offersMajor: ranks === "",
    offersMinor: ranks === "" || ranks === "minor",
    warnings: warnings.map((warning) => t(`Build.warning.${warning}`)),
    columns: DIFFICULTY_KEYS.map((key) => ({ label: t(`Difficulty.${key}`), threshold: thresholds[key] })),
    odds: STATS.map((stat) => ({ label: t(`StatShort.${stat}`), cells: chancesAt(character.stored[stat].max) })),
    oddsNote: t(addDaily ? "Build.oddsWith" : "Build.oddsWithout"),
  };
}

/** C12 */
export function growthView({ advances, powers, xp, dead }: Character) {
  return {
    mayAdvance: !dead && xp >= (houseRules().price ?? 1),
    advances: advances.map(({ raised, name, to, price, day }) => ({
      day: t("Day.number", { day }),
      raised: name ? (powers.find(({ id }) => id === raised)?.name ?? name) : t(`Stat.${raised}`),
      rise: `${to - 1} → ${to}`,
      price,
    })),
  };
}
