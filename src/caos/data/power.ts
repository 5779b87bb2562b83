import type { Shortcut } from "../../core/apps/shortcuts.ts";
import { choiceField, htmlField, textField, wholeField } from "../../core/foundry/fields.ts";
import { itemData } from "../../core/foundry/people.ts";
import { plainText } from "../../core/foundry/plain-text.ts";
import { COSTS, MAX_SCORE, type Power, POWER_RANKS, type Stat, usesOf } from "../rules/character.ts";

const schema = () => ({
  rank: choiceField(POWER_RANKS),
  cost: wholeField({ initial: COSTS.major.min, min: COSTS.any.min, max: COSTS.any.max }),
  /** The characteristic that it is usually checked with. */
  stat: choiceField<Stat>(["agi", "pf", "pp"]),
  sideEffect: textField(),
  /** What each success costs. */
  loss: new foundry.data.fields.SchemaField({
    pf: wholeField({ max: MAX_SCORE }),
    pp: wholeField({ max: MAX_SCORE }),
    agi: wholeField({ max: MAX_SCORE }),
  }),
  notes: htmlField(),
});

export class PowerData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item> {
  static override LOCALIZATION_PREFIXES = ["SOGLIA.Power"];
  static override defineSchema = schema;

  /** The actor counts spent uses, so that a new day needs no write for each power. */
  get spent(): number {
    const { actor, id } = this.parent;
    return Number(foundry.utils.getProperty(actor?._source ?? {}, `system.spent.${id}`) ?? 0);
  }

  get uses(): { value: number; max: number } {
    const max = usesOf(this.cost);
    return { value: Math.max(0, max - this.spent), max };
  }

  /** The power as the rules see it. */
  get power(): Power {
    const { cost, rank, stat, sideEffect, loss, spent, parent } = this;
    const description = plainText(this.notes);
    return {
      id: parent.id ?? "",
      name: parent.name,
      cost,
      rank,
      stat,
      description,
      sideEffect,
      loss: { ...loss },
      spent,
    };
  }

  shortcut(): Shortcut | undefined {
    const { actor, id, name, img } = this.parent;
    return actor
      ? {
          type: "soglia",
          name: `${actor.name}: ${name}`,
          command: `/check ${id}`,
          actor: actor.uuid,
          img: img ?? undefined,
        }
      : undefined;
  }
}

export function powersOf(actor: Actor | null): PowerData[] {
  return itemData(actor).filter((system) => system instanceof PowerData);
}
