import { SogliaItemSheet } from "../../core/apps/item-sheet.ts";
import type { RenderContext, RenderOptions } from "../../core/apps/mixin.ts";
import { NOTES_PART } from "../../core/apps/sheet-parts.ts";
import { optionsOf } from "../../core/forms/options.ts";
import { t } from "../../core/foundry/i18n.ts";
import { templatePath } from "../../core/foundry/templates.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { PowerData } from "../data/power.ts";
import { POWER_RANKS, STATS } from "../rules/character.ts";

export class PowerSheet extends SogliaItemSheet {
  static override DEFAULT_OPTIONS: object = { classes: ["caos"], position: { width: 480, height: 560 } };
  static override PARTS = { body: { template: templatePath("caos/power"), scrollable: [""] }, notes: NOTES_PART };

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const { system } = this.document;
    const { _source: stored, schema, uses } = system instanceof PowerData ? system : refuse("itemGone");
    return {
      ...(await super._prepareContext(options)),
      uses: t("Power.uses", { left: uses.value, max: uses.max }),
      ranks: optionsOf(POWER_RANKS, "PowerRank", stored.rank),
      stats: optionsOf(STATS, "Stat", stored.stat),
      losses: STATS.map((key) => ({ key, label: schema.fields.loss.fields[key].label, value: stored.loss[key] })),
    };
  }
}
