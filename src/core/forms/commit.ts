import { wholeIn } from "../foundry/input.ts";
import { LIMITS } from "../rules/limits.ts";
import { refuse } from "../rules/refusal.ts";
import { tidy } from "../rules/text.ts";
import { type Drafts, type Field, revert, show, textOf } from "./drafts.ts";

export type FieldValue = string | number | null;
/** By the first part of a field's name. The other parts, split at colons, follow the value. */
export type Changes = Record<string, (value: FieldValue, ...parts: string[]) => unknown>;

/** A field with `data-max` holds a number, which is clamped in plain sight. Anything else is put back. */
function numberIn(field: Field): number | null {
  const { min = 0, max, blank } = field.dataset;
  if (blank !== undefined && !field.value.trim()) return null;
  const typed = wholeIn(field.value) ?? refuse("notANumber", { text: field.value.slice(0, 20) });
  const value = Math.min(Number(max), Math.max(Number(min), typed));
  field.value = String(value);
  return value;
}

function textIn(field: Field): string {
  const text = tidy(textOf(field));
  const limit = Number(field.dataset.limit ?? (field.matches("textarea") ? LIMITS.line : LIMITS.label));
  return text.length > limit ? refuse("tooLong", { limit }) : text;
}

/** Saves the one field that changed, so that nothing stale is written back. Refused text stays in its field. */
export async function commit(field: Field, changes: Changes, drafts: Drafts): Promise<void> {
  const [key = "", ...parts] = field.name.split(":");
  const change = changes[key];
  if (!change) return;
  const typed = textOf(field);
  const isNumber = field.dataset.max !== undefined;
  Reflect.deleteProperty(drafts, field.name);
  delete field.dataset.draft;
  try {
    await change(isNumber ? numberIn(field) : textIn(field), ...parts);
  } catch (error) {
    if (isNumber || field.matches("select") || !typed.trim()) revert(field);
    else show(field, (drafts[field.name] ??= typed));
    throw error;
  }
}
