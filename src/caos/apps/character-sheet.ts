import { SogliaActorSheet } from "../../core/apps/actor-sheet.ts";
import type { RenderContext, RenderOptions } from "../../core/apps/mixin.ts";
import { clickHandlers } from "../../core/forms/actions.ts";
import type { FormField } from "../../core/forms/drafts.ts";
import { outlastDoubleClick } from "../../core/forms/gestures.ts";
import { requiredKey, t } from "../../core/foundry/i18n.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { showPower } from "../commands/characters.ts";
import { characterOf, lastingName } from "../data/character.ts";
import { readDeck } from "../data/deck.ts";
import { type Character, COSTS, POWER_RANKS } from "../rules/character.ts";
import { changedText, characterView } from "./character-view.ts";
import { askAttack, askCheck, usePower } from "./check-dialogs.ts";
import { askWounds } from "./event-dialogs.ts";

/** What the sheets of a hero and of an NPC share. */
export abstract class CharacterSheet extends SogliaActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["caos"],
    actions: clickHandlers<CharacterSheet>({
      check(stat) {
        return askCheck(this.document, stat);
      },
      power(id) {
        return usePower(this.document, id);
      },
      attack() {
        return askAttack(this.document);
      },
      showPower(power) {
        return showPower({ actor: this.document.uuid, power });
      },
      harm() {
        return askWounds("harm", this.document);
      },
      heal() {
        return askWounds("heal", this.document);
      },
      async addPower(arg) {
        const rank = requiredKey(arg, POWER_RANKS, "PowerRank", "rank");
        const power = { type: "power", name: t("Power.new"), system: { rank, cost: COSTS[rank].min } } as const;
        const added = await Item.implementation.create(power, { parent: this.document });
        await this.render();
        const name = this.element.querySelector<FormField>(`.tab.active [name="items.${added?.id}.name"]`);
        name?.focus();
        name?.select();
        if (name) outlastDoubleClick(name.ownerDocument);
      },
    }),
  };

  get character(): Character {
    return characterOf(this.document) ?? refuse("wrongActor");
  }

  /** Foundry gives every copy the title of the actor that it was made from. */
  override get title(): string {
    const { isToken, type } = this.document;
    return isToken ? `${game.i18n.localize(`TYPES.Actor.${type}`)}: ${lastingName(this.document)}` : super.title;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.document.isToken) foundry.utils.setProperty(options, "window.title", this.title);
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const { character, document } = this;
    const stored = (field: string): number | null =>
      foundry.utils.getProperty(document._source, `system.${field}`) as number | null;
    return {
      ...(await super._prepareContext(options)),
      ...characterView(character, readDeck()),
      copy: lastingName(document) !== document.name && lastingName(document),
      changedDefence: changedText(character.defence, stored("defence")),
      changedBonus: !character.hero && changedText(character.bonus, stored("bonus")),
    };
  }
}
