// Lists that the sheets, dialogs and cards all offer.

import { t } from "../../core/foundry/i18n.ts";
import { houseRules } from "../data/settings.ts";
import { rankOf, WILD } from "../rules/cards.ts";
import { type Character, whyUnusable } from "../rules/character.ts";
import { DIFFICULTY_KEYS } from "../rules/house-rules.ts";

/** C14: Impossible is `closed` to a player without a power. */
export function difficulties(chanceAt?: (threshold: number) => string, mayTryImpossible = true) {
  const { thresholds } = houseRules();
  return DIFFICULTY_KEYS.map((key) => ({
    label: t(`Difficulty.${key}`),
    example: t(`Check.example.${key}`),
    threshold: thresholds[key],
    chance: chanceAt?.(thresholds[key]),
    closed: key === "impossible" && !mayTryImpossible,
  }));
}

/** The powers that can be used now, after the choice of none. Null if there is no such power. */
export function powerOptions(character: Character | null, current?: string) {
  const powers = (character?.powers ?? []).filter((power) => !whyUnusable(power));
  const options = powers.map(({ id, name }) => ({ value: id, label: name, selected: id === current }));
  return options.length ? [{ value: "", label: t("Check.noPower") }, ...options] : null;
}

/** C4 */
export function wildOptions(current: number): { value: number; label: string; selected: boolean }[] {
  return Array.from({ length: WILD.max - WILD.min + 1 }, (_, index) => {
    const value = WILD.max - index;
    return {
      value,
      label: value > 10 ? `${t(`Rank.${rankOf(value)}`)} (${value})` : String(value),
      selected: value === current,
    };
  });
}
