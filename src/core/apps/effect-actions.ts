import type { Actions } from "../forms/actions.ts";
import { artFor } from "../foundry/art.ts";
import { gameOf } from "../foundry/games.ts";
import { t } from "../foundry/i18n.ts";
import { showSheet } from "../foundry/sheets.ts";
import { refuse } from "../rules/refusal.ts";
import { askForm } from "./dialog.ts";
import type { SheetMembers } from "./sheet-parts.ts";

type ActorSheet = SheetMembers<Actor>;

function effectOn({ document }: ActorSheet, uuid: string): ActiveEffect {
  return [...document.allApplicableEffects()].find((effect) => effect.uuid === uuid) ?? refuse("effectGone");
}

export const EFFECT_ACTIONS: Actions<ActorSheet> = {
  async addEffect() {
    const data = { name: t("Effects.new"), img: artFor("effect") };
    const effect = await ActiveEffect.implementation.create(data, { parent: this.document });
    return effect && showSheet(effect);
  },
  toggleEffect(uuid) {
    const effect = effectOn(this, uuid);
    return effect.update({ disabled: !effect.disabled });
  },
  editEffect(uuid) {
    return showSheet(effectOn(this, uuid));
  },
  deleteEffect(uuid) {
    const effect = effectOn(this, uuid);
    const form = { text: t("Effects.deleteText", { name: effect.name }), confirm: t("Sheet.delete") };
    return askForm(gameOf(this.document.type).id, t("Sheet.deleteTitle"), form, () => effect.delete());
  },
};
