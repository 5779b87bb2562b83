import * as v from "valibot";
import { type Reason, refuse } from "../rules/refusal.ts";
import { tidy } from "../rules/text.ts";

export const idInput = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/));
export const uuidInput = v.pipe(v.string(), v.maxLength(200));

export function wholeInput({ min, max }: { min: number; max: number }): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function textInput({ max, required = false }: { max: number; required?: boolean }): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(max), v.transform(tidy), v.minLength(required ? 1 : 0));
}

/** Untrusted input as the schema describes it, or a refusal that names what is wrong. */
export function parseInput<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const reasons: Record<string, Reason> = {
    max_length: "tooLong",
    min_length: "blank",
    min_value: "tooLow",
    max_value: "tooHigh",
  };
  const field = v.getDotPath(issue)?.slice(0, 50) ?? "type";
  return refuse(reasons[issue.type] ?? "invalid", { field, limit: Number(issue.requirement) || 0 });
}

/** A whole number as people type it, or null. */
export function wholeIn(typed: string): number | null {
  const digits = typed
    .normalize("NFKC")
    .replace(/[−–]/, "-")
    .replace(/^\s*([+-]?)\s*/, "$1")
    .trim();
  return /^[+-]?\d+$/.test(digits) ? Number(digits) : null;
}

/** The number in a field that was filled in, and `undefined` for a blank one. */
export function optionalWhole(typed = ""): number | undefined {
  return typed.trim() ? (wholeIn(typed) ?? refuse("notANumber", { text: typed.slice(0, 20) })) : undefined;
}

export function requiredWhole(typed = ""): number {
  return optionalWhole(typed) ?? refuse("numberNeeded");
}
