import { correctablesOf } from "../foundry/correctable.ts";
import { changesOf } from "../foundry/generation.ts";
import { t } from "../foundry/i18n.ts";

/** The Active Effects that apply to an actor, those of its items included, and the keys of the scores that they can change. */
export function effectsView(actor: Actor) {
  const scores = correctablesOf(actor).filter(({ byOwner, building }) => byOwner && !building);
  const changeText = ({ key, value, adds }: ReturnType<typeof changesOf>[number]): string => {
    const label = scores.find(({ path }) => path === key)?.label;
    return `${label ? t(label) : key} ${adds ? value.replace(/^(?=\d)/, "+") : `→ ${value}`}`;
  };
  return {
    keys: scores.map(({ path }) => path).join(", "),
    list: [...actor.allApplicableEffects()].map((effect) => ({
      uuid: effect.uuid,
      name: effect.name,
      img: effect.img,
      on: !effect.disabled,
      changes: changesOf(effect).map(changeText).join(", "),
      source: effect.parent instanceof Item && t("Effects.from", { name: effect.parent.name }),
    })),
  };
}
