import * as v from "valibot";
import type { Details, Reason } from "../rules/refusal.ts";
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

/** Foundry's import dialog may show nothing for an error. */
function reject(reason: Reason, details?: Details): never {
  const message = t(`Refusal.${reason}`, details);
  notify("error", message);
  throw new Error(message);
}

function firstFault(models: Models, { type, system }: { type: string; system?: unknown }): FieldFault | undefined {
  // A module's subtypes are named after it, as in `module.type`, and their data is its own affair.
  const schema = type.includes(".") ? undefined : models[type]?.schema;
  return schema && faultsIn(schema, system, "system")[0];
}

/** Names the field as the sheet does, and by its path in the file. */
function rejectField({ reason, details, path, field }: FieldFault, label = field.label, within = ""): never {
  return reject(reason, { ...details, field: label ? `${label} (${within}${path})` : within + path });
}

function checkFields(data: Exported, actor: Actor): void {
  const own = firstFault(CONFIG.Actor.dataModels, data);
  const score = correctablesOf(actor).find(({ target, path }) => target === actor && path === own?.path);
  if (own) rejectField(own, score && t(score.label));
  for (const [index, item] of data.items.entries()) {
    const fault = firstFault(CONFIG.Item.dataModels, item);
    if (fault) rejectField(fault, [item.name, fault.field.label].filter(Boolean).join(": "), `items.${index}.`);
  }
}

/** Foundry would overwrite an actor with any JSON, even that of another type. */
export function readExport(json: string, actor: Actor): Exported {
  const result = v.safeParse(exported, json);
  if (!result.success) {
    const [issue] = result.issues;
    if (issue.type === "parse_json") reject("importSyntax", { problem: issue.received });
    reject("importBroken", { field: v.getDotPath(issue) ?? "type" });
  }
  if (result.output.type !== actor.type) reject("importType");
  checkFields(result.output, actor);
  return result.output;
}
