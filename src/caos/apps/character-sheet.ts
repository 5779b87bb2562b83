import { SogliaActorSheet } from "../../core/apps/actor-sheet.ts";
import type { RenderContext, RenderOptions } from "../../core/apps/mixin.ts";
import { clickHandlers } from "../../core/forms/actions.ts";
import { requiredKey, t } from "../../core/foundry/i18n.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { characterOf } from "../data/character.ts";
import { readDeck } from "../data/deck.ts";
import { powersOf } from "../data/power.ts";
import { type Character, COSTS, POWER_RANKS } from "../rules/character.ts";
import { characterView } from "./character-view.ts";
import { askAttack, askCheck } from "./check-dialogs.ts";

/** What the sheets of a hero and of an NPC share. */
export abstract class CharacterSheet extends SogliaActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["caos"],
    actions: clickHandlers<CharacterSheet>({
      check(stat) {
        return askCheck(this.document, stat);
      },
      power(id) {
        const power = powersOf(this.document).find(({ parent }) => parent.id === id);
        return askCheck(this.document, power?.stat ?? "agi", id);
      },
      attack() {
        return askAttack(this.document);
      },
      addPower(arg) {
        const rank = requiredKey(arg, POWER_RANKS, "PowerRank", "rank");
        const power = { type: "power", name: t("Power.new"), system: { rank, cost: COSTS[rank].min } } as const;
        return Item.implementation.create(power, { parent: this.document });
      },
    }),
  };

  get character(): Character {
    return characterOf(this.document) ?? refuse("wrongActor");
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    return { ...(await super._prepareContext(options)), ...characterView(this.character, readDeck()) };
  }
}
