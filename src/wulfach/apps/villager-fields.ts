import { type FormField, keyOf } from "../../core/forms/drafts.ts";
import { typedWords } from "../../core/forms/typed-values.ts";
import { QualityRows } from "./quality-rows.ts";

export function addSlip(actor: Actor, data: Pick<Item.CreateData, "name" | "img" | "system">): Promise<unknown> {
  const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
  return Item.implementation.create({ ...data, type: "innocence", sort }, { parent: actor });
}

/** The fields that the sheet and session zero both have, and that are not simply a path: qualities, and the blank slip. */
export class VillagerFields {
  readonly qualities: QualityRows;

  constructor(readonly actor: Actor) {
    this.qualities = new QualityRows(actor);
  }

  has({ name }: FormField): boolean {
    return name === "newSlip" || name.startsWith("system.qualities");
  }

  save(field: FormField, text: string): unknown {
    const words = typedWords(field, text);
    if (field.name === "newSlip") return words && addSlip(this.actor, { name: words });
    return this.qualities.save(keyOf(field), words);
  }
}
