import { t } from "../foundry/i18n.ts";

/** The Active Effects that apply to an actor, those of its items included. */
export function effectsView(actor: Actor) {
  return [...actor.allApplicableEffects()].map(({ uuid, name, img, disabled, parent }) => ({
    uuid,
    name,
    img,
    on: !disabled,
    source: parent instanceof Item && t("Effects.from", { name: parent.name }),
  }));
}
