import { optionsOf } from "../../core/apps/dialog.ts";
import { SheetScreen } from "../../core/apps/sheet.ts";
import { t } from "../../core/foundry/i18n.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { PowerData } from "../data/power.ts";
import { COSTS, MAX_SCORE, POWER_RANKS, STATS } from "../rules/character.ts";

export class PowerScreen extends SheetScreen<Item> {
  protected readonly body = "caos/power";

  protected override view(): object {
    const { system } = this.document;
    const { cost, rank, stat, sideEffect, loss, uses } = system instanceof PowerData ? system : refuse("itemGone");
    return {
      ...super.view(),
      cost,
      sideEffect,
      limits: { score: MAX_SCORE, cost: COSTS.any },
      uses: t("Power.uses", { left: uses.value, max: uses.max }),
      ranks: optionsOf(POWER_RANKS, "PowerRank", rank),
      stats: optionsOf(STATS, "Stat", stat),
      losses: STATS.map((key) => ({ key, label: t(`StatShort.${key}`), value: loss[key] })),
    };
  }
}
