// Lists that the sheets, dialogs and cards all offer.

import { t } from "../../core/foundry/i18n.ts";
import { rankOf, WILD } from "../rules/cards.ts";
import { type Character, whyUnusable } from "../rules/character.ts";
import { DIFFICULTIES } from "../rules/draw.ts";

export interface Difficulty {
  label: string;
  threshold: number;
  chance?: string;
  /** C14: Impossible, for a player without a power. */
  closed: boolean;
}

export function difficulties(chanceAt?: (threshold: number) => string, mayTryImpossible = true): Difficulty[] {
  return Object.entries(DIFFICULTIES).map(([key, threshold]) => ({
    label: t(`Difficulty.${key}`),
    threshold,
    chance: chanceAt?.(threshold),
    closed: threshold >= DIFFICULTIES.impossible && !mayTryImpossible,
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
