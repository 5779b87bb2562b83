// Foundry would round or clamp a wrong number in silence, and reports other faults in English, for programmers.

import type { Details } from "../rules/refusal.ts";

import fields = foundry.data.fields;

export interface FieldFault {
  path: string;
  field: fields.DataField.Any;
  reason: "importNumber" | "importChoice" | "importBroken";
  details: Details;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function isWholeWithin({ min = -Infinity, max = Infinity }: { min?: number; max?: number }, value: unknown): boolean {
  const number = typeof value === "string" && /^\s*[+-]?\d+\s*$/.test(value) ? Number(value) : value;
  return typeof number === "number" && Number.isInteger(number) && number >= min && number <= max;
}

/** What is wrong in a value that is meant for a field. Whatever is left out takes the field's initial value. */
export function faultsIn(field: fields.DataField.Any, value: unknown, path: string): FieldFault[] {
  if (value === undefined || (value === null && field.nullable)) return [];
  const fault = (reason: FieldFault["reason"] = "importBroken", details: Details = {}): FieldFault[] => [
    { path, field, reason, details: { ...details, value: JSON.stringify(value).slice(0, 40) } },
  ];
  const each = (entries: object, fieldFor: (key: string) => fields.DataField.Any | undefined): FieldFault[] =>
    Object.entries(entries).flatMap(([key, part]) => {
      const inner = fieldFor(key);
      return inner ? faultsIn(inner, part, `${path}.${key}`) : [];
    });

  if (field instanceof fields.SchemaField)
    return isRecord(value) ? each(value, (key) => field.get(key) ?? undefined) : fault();
  if (field instanceof fields.TypedObjectField) return isRecord(value) ? each(value, () => field.element) : fault();
  if (field instanceof fields.ArrayField) return Array.isArray(value) ? each(value, () => field.element) : fault();
  if (field instanceof fields.BooleanField) return ["true", "false"].includes(String(value)) ? [] : fault();
  if (field instanceof fields.NumberField) {
    const { min = 0, max } = field;
    if (isWholeWithin(field, value)) return [];
    return fault("importNumber", { range: max === undefined ? `${min}, ${min + 1}, ${min + 2}…` : `${min}–${max}` });
  }
  if (!(field instanceof fields.StringField)) return [];
  if (typeof value === "object") return fault();
  const choices = Array.isArray(field.choices) ? field.choices : undefined;
  return !choices || choices.includes(String(value).trim())
    ? []
    : fault("importChoice", { choices: choices.join(", ") });
}
