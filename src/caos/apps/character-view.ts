// A hero or an NPC for the sheet and the table panel.

import type { Drafts } from "../../core/forms/drafts.ts";
import { isSigned } from "../../core/forms/typed-values.ts";
import { percent, t } from "../../core/foundry/i18n.ts";
import { wholeIn } from "../../core/foundry/input.ts";
import { difficulties } from "../chat/choices-view.ts";
import { lossText } from "../commands/check-text.ts";
import { faceOf } from "../data/faces.ts";
import { addsDaily } from "../data/settings.ts";
import { isJoker } from "../rules/cards.ts";
import {
  BUDGET,
  buildWarnings,
  type Character,
  COSTS,
  defenceOf,
  isGlass,
  pointsSpent,
  STATS,
  usesOf,
  whyUnusable,
} from "../rules/character.ts";
import { emptySlots } from "../rules/deals.ts";
import { dailyCard, type Deck } from "../rules/deck.ts";
import { freshChance } from "../rules/odds.ts";

export function characterView(character: Character, deck: Deck) {
  const { id, hero, dead, pf } = character;
  const slot = (key: string) => {
    const daily = dailyCard(deck, id, key);
    return hero && { key, face: daily && faceOf(daily.card), value: daily?.value, wild: isJoker(daily?.card ?? null) };
  };
  const flags = { dead, out: !dead && pf.value === 0, glass: isGlass(character) };
  return {
    hero,
    dead,
    xp: character.xp,
    bonus: character.bonus,
    defence: character.defence,
    usualDefence: defenceOf({ defence: null }, addsDaily()),
    flags: Object.entries(flags).flatMap(([key, on]) =>
      on ? [{ label: t(`Hero.${key}`), hint: t(`Hero.${key}Hint`) }] : [],
    ),
    stats: STATS.map((key) => ({
      key,
      label: t(`Stat.${key}`),
      short: t(`StatShort.${key}`),
      ...character[key],
      slot: slot(key),
    })),
    powers: character.powers.map((power) => {
      const unusable = whyUnusable(power);
      const max = usesOf(power.cost);
      return {
        ...power,
        rankLabel: t(`PowerRank.${power.rank}`),
        range: t("Build.range", COSTS[power.rank]),
        uses: t("Power.uses", { left: Math.max(0, max - power.spent), max }),
        loss: lossText(power),
        unusable: unusable && t(`Refusal.${unusable}`, { name: power.name }),
        slot: slot(power.id),
      };
    }),
    lacksCards: hero && !dead && emptySlots(deck, character).length > 0,
  };
}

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

/** C10 */
export function buildView(saved: Character, drafts: Drafts) {
  const character = asTyped(saved, drafts);
  const spent = pointsSpent(character);
  const ranks = character.powers.map(({ rank }) => rank).join();
  const chanceAt = (score: number) => (threshold: number) => percent(freshChance(score, threshold, addsDaily()));
  return {
    budget: t(spent > BUDGET ? "Build.over" : "Build.left", { count: Math.abs(BUDGET - spent), budget: BUDGET }),
    spent: Math.min(100, (100 * spent) / BUDGET),
    over: spent > BUDGET,
    offersMajor: ranks === "",
    offersMinor: ranks === "" || ranks === "minor",
    warnings: buildWarnings(character).map((warning) => t(`Build.warning.${warning}`)),
    columns: difficulties(),
    odds: STATS.map((stat) => ({
      label: t(`StatShort.${stat}`),
      cells: difficulties(chanceAt(character.stored[stat].max)),
    })),
    oddsNote: t(addsDaily() ? "Build.oddsWith" : "Build.oddsWithout"),
  };
}
