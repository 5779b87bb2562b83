import { correctableAt } from "../foundry/correctable.ts";
import { correct } from "../referee/corrections.ts";
import { refuse } from "../rules/refusal.ts";
import type { Value } from "../rules/steps.ts";
import type { FormField } from "./drafts.ts";
import { typedNumber, typedWords } from "./typed-values.ts";

/** One at a time, so that a change to a number starts from the one before it. */
const numberEdits = new foundry.utils.Semaphore(1);

export async function saveValue(document: Actor | Item, path: string, value: Value | string[]): Promise<void> {
  if (!document.isOwner) refuse("notYours");
  if (path === "name" && !value) refuse("blank");
  await (document as Actor).update({ [path]: value });
}

/** A field is named by its path in the sheet's document, or by `items.<id>.` and its path in one of that actor's items. */
function targetOf(document: Actor | Item, name: string): { target: Actor | Item; path: string } {
  const [, id, path] = /^items\.(\w+)\.(.+)$/.exec(name) ?? [];
  if (!id || !path || !(document instanceof Actor)) return { target: document, path: name };
  return { target: document.items.get(id) ?? refuse("itemGone"), path };
}

export function fieldNameOf({ documentName, id }: Actor | Item, path: string): string {
  return documentName === "Item" ? `items.${id}.${path}` : path;
}

function numberFieldAt({ system }: Actor | Item, path: string): foundry.data.fields.NumberField | undefined {
  const isInSchema = path.startsWith("system.") && system instanceof foundry.abstract.TypeDataModel;
  const field: unknown = isInSchema ? system.schema.getField(path.slice("system.".length)) : undefined;
  return field instanceof foundry.data.fields.NumberField ? field : undefined;
}

/** The schema's limits clamp a number in plain sight. A change to a blank one starts from the usual value that it shows. */
function numberToStore(
  schema: foundry.data.fields.NumberField,
  stored: unknown,
  field: FormField,
  text: string,
): number | null {
  if (schema.nullable && !text.trim()) return null;
  const { value, relative } = typedNumber(field, text);
  const wanted = relative ? Number(stored ?? field.placeholder) + value : value;
  return Math.min(schema.max ?? Infinity, Math.max(schema.min ?? -Infinity, wanted));
}

/** Saves one field of a sheet. A value that play changes too is a correction, which goes through the referee. */
export async function saveSheetField(document: Actor | Item, field: FormField, text: string): Promise<unknown> {
  const { target, path } = targetOf(document, field.name);
  const correctable = correctableAt(target.uuid, path)?.correctable;
  if (correctable)
    return correct({
      target: target.uuid,
      path,
      ...(correctable.choices ? { value: text } : typedNumber(field, text)),
    });
  const schema = numberFieldAt(target, path);
  if (!schema) return saveValue(target, path, typedWords(field, text));
  return numberEdits.add(() => {
    const stored: unknown = foundry.utils.getProperty(target._source, path);
    return saveValue(target, path, numberToStore(schema, stored, field, text));
  });
}
