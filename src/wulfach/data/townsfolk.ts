import { choiceField, htmlField, sealedField } from "../../core/foundry/fields.ts";
import { STATUSES } from "../rules/village.ts";

const schema = () => ({
  status: choiceField(STATUSES),
  /** What everyone knows of them. */
  notes: htmlField(),
  privateNotes: sealedField(),
});

type Model = foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor>;

/** W20: an NPC, who has no scores. */
export class TownsfolkData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor> {
  static override defineSchema = schema;

  get tokenStatus(): string | null {
    return this.status === "living" ? null : this.status;
  }

  /** In a village everyone knows everyone, unless their creator says otherwise. */
  protected override async _preCreate(...[data]: Parameters<Model["_preCreate"]>): Promise<undefined> {
    if (foundry.utils.getProperty(data, "ownership.default") === undefined)
      this.parent.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
  }
}
