import * as v from "valibot";
import { wholeInput } from "../../core/foundry/input.ts";
import { worldSetting } from "../../core/foundry/settings.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { MAX_THRESHOLD } from "../rules/character.ts";
import { DEFAULT_RULES, type HouseRules, POWER_CARDS, thresholdsFrom } from "../rules/house-rules.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "soglia.addDaily": boolean;
    "soglia.houseRules": Partial<Omit<HouseRules, "addDaily">>;
  }
}

export function registerCaosSettings(): void {
  game.settings.register("soglia", "addDaily", { ...worldSetting("addDaily"), type: Boolean, default: true });
  game.settings.register("soglia", "houseRules", { ...worldSetting(), type: Object, default: {} });
}

/** C19 */
export function addsDaily(): boolean {
  return game.settings.get("soglia", "addDaily");
}

const thresholdValue = wholeInput({ min: 0, max: MAX_THRESHOLD });
const priceValue = wholeInput({ min: 0, max: LIMITS.tally });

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
    price: v.is(priceValue, price) ? price : null,
  };
}

export async function saveHouseRules(changes: Partial<HouseRules>): Promise<void> {
  const { addDaily, ...others } = { ...houseRules(), ...changes };
  await game.settings.set("soglia", "houseRules", others);
  if (addDaily !== addsDaily()) await game.settings.set("soglia", "addDaily", addDaily);
}
