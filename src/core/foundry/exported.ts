import * as v from "valibot";
import type { Details, Reason } from "../rules/refusal.ts";
import { GAMES } from "./games.ts";
import { notify, t } from "./i18n.ts";

const isItemType = (type: string): boolean => GAMES.some(({ itemTypes }) => itemTypes.includes(type));

const item = v.looseObject({ name: v.pipe(v.string(), v.nonEmpty()), type: v.pipe(v.string(), v.check(isItemType)) });
const exported = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.looseObject({ type: v.string(), system: v.looseObject({}), items: v.optional(v.array(item), []) }),
);

/** Foundry's import dialog may show nothing for an error. */
function reject(reason: Reason, details?: Details): never {
  const message = t(`Refusal.${reason}`, details);
  notify("error", message);
  throw new Error(message);
}

/** Foundry would overwrite an actor with any JSON, even that of another type. */
export function readExport(json: string, type: string): v.InferOutput<typeof exported> {
  const result = v.safeParse(exported, json);
  if (result.success) return result.output.type === type ? result.output : reject("importType");
  const [issue] = result.issues;
  if (issue.type === "parse_json") reject("importSyntax", { problem: issue.received });
  return reject("importBroken", { field: v.getDotPath(issue) ?? "type" });
}
