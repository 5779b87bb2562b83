import * as v from "valibot";
import { Refusal, refuse } from "../rules/refusal.ts";
import { correctablesOf } from "./correctable.ts";
import { faultsIn, type FieldFault } from "./field-faults.ts";
import { notify, t } from "./i18n.ts";

const isItemType = (type: string): boolean => Item.TYPES.some((known) => known === type);

const name = v.pipe(v.string(), v.trim(), v.nonEmpty());
const item = v.looseObject({ name, type: v.pipe(v.string(), v.check(isItemType)), system: v.optional(v.unknown()) });
const exported = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.looseObject({ type: v.string(), name, system: v.looseObject({}), items: v.optional(v.array(item), []) }),
);

type Exported = v.InferOutput<typeof exported>;
type Models = Record<string, { schema: foundry.data.fields.DataField.Any } | undefined>;

function firstFault(models: Models, { type, system }: { type: string; system?: unknown }): FieldFault | undefined {
  // A module's subtypes are named after it, as in `module.type`, and their data is its own affair.
  const schema = type.includes(".") ? undefined : models[type]?.schema;
  return schema && faultsIn(schema, system, "system")[0];
}

/** Names the field as the sheet does, and by its path in the file. */
function refuseField({ reason, details, path, field }: FieldFault, label = field.label, within = ""): never {
  return refuse(reason, { ...details, field: label ? `${label} (${within}${path})` : within + path });
}

function checkFields(data: Exported, actor: Actor): void {
  const own = firstFault(CONFIG.Actor.dataModels, data);
  const score = correctablesOf(actor).find(({ target, path }) => target === actor && path === own?.path);
  if (own) refuseField(own, score && t(score.label));
  for (const [index, item] of data.items.entries()) {
    const fault = firstFault(CONFIG.Item.dataModels, item);
    if (fault) refuseField(fault, [item.name, fault.field.label].filter(Boolean).join(": "), `items.${index}.`);
  }
}

/** Foundry would overwrite an actor with any JSON, even that of another type. */
function checkedExport(json: string, actor: Actor): Exported {
  const result = v.safeParse(exported, json);
  if (!result.success) {
    const [issue] = result.issues;
    if (issue.type === "parse_json") refuse("importSyntax", { problem: issue.received });
    refuse("importBroken", { field: v.getDotPath(issue) ?? "type" });
  }
  if (result.output.type !== actor.type) refuse("importType");
  checkFields(result.output, actor);
  return result.output;
}

/** Null once the user has been told what is wrong. A thrown error would be shown again, or not, as the caller likes. */
export function readExport(json: string, actor: Actor): Exported | null {
  try {
    return checkedExport(json, actor);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("error", t(`Refusal.${error.reason}`, error.details));
    return null;
  }
}
