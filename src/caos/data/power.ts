import { html, oneOf, text, whole } from "../../core/fields.ts";
import { itemData } from "../../core/people.ts";
import type { Shortcut } from "../../core/shortcuts.ts";
import { COSTS, MAX_SCORE, type Power, POWER_RANKS, STATS, usesOf } from "../rules/character.ts";

const schema = () => ({
  rank: oneOf(POWER_RANKS),
  cost: whole(COSTS.major.min, COSTS.any.max, COSTS.any.min),
  /** The characteristic that it is usually checked with. */
  stat: oneOf(STATS),
  sideEffect: text(),
  /** What each success costs. */
  loss: new foundry.data.fields.SchemaField({
    pf: whole(0, MAX_SCORE),
    pp: whole(0, MAX_SCORE),
    agi: whole(0, MAX_SCORE),
  }),
  notes: html(),
});

export class PowerData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item> {
  static override defineSchema = schema;

  /** The actor counts spent uses, so that a new day needs no write for each power. */
  get spent(): number {
    const { actor, id } = this.parent;
    return Number(foundry.utils.getProperty(actor ?? {}, `system.spent.${id}`) ?? 0);
  }

  get uses(): { value: number; max: number } {
    const max = usesOf(this.cost);
    return { value: Math.max(0, max - this.spent), max };
  }

  /** The power as the rules see it. */
  get power(): Power {
    const { cost, rank, sideEffect, loss, spent, parent } = this;
    return { id: parent.id ?? "", name: parent.name, cost, rank, sideEffect, loss: { ...loss }, spent };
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
