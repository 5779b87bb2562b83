import { type RenderContext, type RenderOptions, SogliaMixin } from "../../core/apps/mixin.ts";
import { clickHandlers } from "../../core/forms/actions.ts";
import { valuesIn } from "../../core/forms/drafts.ts";
import { isShown } from "../../core/foundry/games.ts";
import { optionalWhole, requiredWhole } from "../../core/foundry/input.ts";
import { templatePath } from "../../core/foundry/templates.ts";
import { saveHouseRules } from "../data/settings.ts";
import { DIFFICULTY_KEYS, tableNamed, thresholdsFrom } from "../rules/house-rules.ts";
import { houseRulesView } from "./house-rules-view.ts";

/** All that a table may choose, on one page, with the odds that follow. Nothing changes until it is saved. */
class HouseRulesConfig extends SogliaMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    id: "soglia-house-rules",
    classes: ["caos"],
    window: { title: "SOGLIA.House.title" },
    position: { width: 560 },
    actions: clickHandlers<HouseRulesConfig>({
      preset(key) {
        const { thresholds, addDaily } = tableNamed(key);
        for (const difficulty of DIFFICULTY_KEYS) this.drafts[difficulty] = String(thresholds[difficulty]);
        this.drafts.addDaily = addDaily ? "on" : "";
        return this.render();
      },
      async saveRules() {
        const values = valuesIn(this.element);
        await saveHouseRules({
          thresholds: thresholdsFrom((key) => requiredWhole(values[key])),
          defence: optionalWhole(values.defence) ?? null,
          addDaily: Boolean(values.addDaily),
          powerCard: values.powerCard,
          price: optionalWhole(values.price) ?? null,
        });
        await this.close({ animate: false });
      },
    }),
  };

  static override PARTS = { rules: { template: templatePath("caos/house-rules") } };

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    return { ...(await super._prepareContext(options)), ...houseRulesView(this.drafts) };
  }
}

export function openHouseRules(): Promise<unknown> {
  const open = foundry.applications.instances.get("soglia-house-rules");
  return (open ?? new HouseRulesConfig()).render({ force: true });
}

/** A world that plays only Wulfach does not list it. */
export function listHouseRules(): void {
  const key = "soglia.houseRulesPage";
  if (!isShown("caos")) return void game.settings.menus.delete(key);
  if (game.settings.menus.has(key)) return;
  game.settings.registerMenu("soglia", "houseRulesPage", {
    name: "SOGLIA.House.title",
    label: "SOGLIA.House.button",
    hint: "SOGLIA.House.hint",
    icon: "fa-solid fa-scale-balanced",
    type: HouseRulesConfig,
    restricted: true,
  });
}
