// A hero or an NPC for the sheet and the table panel.

import { t } from "../../core/foundry/i18n.ts";
import { lossText } from "../commands/check-text.ts";
import { faceOf } from "../data/faces.ts";
import { houseRules } from "../data/settings.ts";
import { isJoker } from "../rules/cards.ts";
import { type Character, COSTS, isGlass, isOut, STATS, usesOf, whyUnusable } from "../rules/character.ts";
import { emptySlots } from "../rules/deals.ts";
import { dailyCard, type Deck } from "../rules/deck.ts";
import { usualDefence } from "../rules/house-rules.ts";

export function flagsOfCharacter(character: Character): { label: string; hint: string }[] {
  const { dead } = character;
  const flags = Object.entries({ dead, out: !dead && isOut(character), glass: isGlass(character) });
  return flags.flatMap(([key, on]) => (on ? [{ label: t(`Hero.${key}`), hint: t(`Hero.${key}Hint`) }] : []));
}

/** What an Active Effect has made of a stored value, if it has changed it. */
export function changedText(changed: number | null, stored: number | null): string {
  return changed === stored ? "" : t("Hero.changed", { value: changed ?? "" });
}

export function characterView(character: Character, deck: Deck) {
  const { id, hero, dead } = character;
  const slot = (key: string) => {
    const daily = dailyCard(deck, id, key);
    return hero && { key, face: daily && faceOf(daily.card), value: daily?.value, wild: isJoker(daily?.card ?? null) };
  };
  return {
    hero,
    dead,
    xp: character.xp,
    bonus: character.bonus,
    defence: character.defence,
    usualDefence: usualDefence(houseRules()),
    flags: flagsOfCharacter(character),
    stats: STATS.map((key) => ({
      key,
      label: t(`Stat.${key}`),
      short: t(`StatShort.${key}`),
      ...character[key],
      changed: changedText(character[key].value, character.stored[key].value),
      slot: slot(key),
    })),
    powers: character.powers.map((power) => {
      const unusable = whyUnusable(power);
      const max = usesOf(power.cost);
      return {
        ...power,
        rankLabel: t(`PowerRank.${power.rank}`),
        statLabel: t(`Stat.${power.stat}`),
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
