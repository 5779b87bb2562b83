import * as v from "valibot";
import { t } from "../../core/foundry/i18n.ts";
import { parseInput, wholeInput } from "../../core/foundry/input.ts";
import { requireGM } from "../../core/foundry/people.ts";
import { worldSetting } from "../../core/foundry/settings.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { MAX_THRESHOLD } from "../rules/character.ts";
import {
  DEFAULT_RULES,
  DIFFICULTY_KEYS,
  firstOutOfOrder,
  type HouseRules,
  POWER_CARDS,
  type Thresholds,
  thresholdsFrom,
} from "../rules/house-rules.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "soglia.addDaily": boolean;
    "soglia.houseRules": Partial<Omit<HouseRules, "addDaily">>;
  }
}

/** Those that Foundry lists, in a world that plays Caos City. */
export const SETTINGS = ["addDaily"];

export function registerCaosSettings(): void {
  game.settings.register("soglia", "addDaily", { ...worldSetting("addDaily"), type: Boolean, default: true });
  game.settings.register("soglia", "houseRules", { ...worldSetting(), type: Object, default: {} });
}

/** C19 */
export function addsDaily(): boolean {
  return game.settings.get("soglia", "addDaily");
}

const thresholdValue = wholeInput({ min: 0, max: MAX_THRESHOLD });
export const priceInput = wholeInput({ min: 0, max: LIMITS.tally });

/** The table's rules. Whatever a macro has left out of the setting, or spoilt, reads as its default. */
export function houseRules(): HouseRules {
  const { thresholds, defence, powerCard, price } = { ...game.settings.get("soglia", "houseRules") };
  return {
    thresholds: thresholdsFrom((key) => {
      const stored = thresholds?.[key];
      return v.is(thresholdValue, stored) ? stored : DEFAULT_RULES.thresholds[key];
    }),
    defence: v.is(thresholdValue, defence) ? defence : null,
    addDaily: addsDaily(),
    powerCard: POWER_CARDS.find((choice) => choice === powerCard) ?? DEFAULT_RULES.powerCard,
    price: v.is(priceInput, price) ? price : null,
  };
}

const rulesInput = v.object({
  thresholds: v.object(v.entriesFromList(DIFFICULTY_KEYS, thresholdValue)),
  defence: v.nullable(thresholdValue),
  addDaily: v.boolean(),
  powerCard: v.picklist(POWER_CARDS),
  price: v.nullable(priceInput),
});

export type RuleChanges = Partial<Record<keyof HouseRules, unknown> & { thresholds: Partial<Thresholds> }>;

/** Changes some of the rules, or none of them if one is wrong. */
export async function saveHouseRules(changes: RuleChanges = {}): Promise<void> {
  requireGM(game.user);
  const saved = houseRules();
  const wanted = { ...saved, ...changes, thresholds: { ...saved.thresholds, ...changes.thresholds } };
  const { addDaily, ...others } = parseInput(rulesInput, wanted);
  const tooLow = firstOutOfOrder(others.thresholds);
  if (tooLow) refuse("thresholdOrder", { difficulty: t(`Difficulty.${tooLow}`) });
  await game.settings.set("soglia", "houseRules", others);
  if (addDaily !== saved.addDaily) await game.settings.set("soglia", "addDaily", addDaily);
}
