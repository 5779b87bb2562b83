import { optionalWhole } from "../foundry/input.ts";
import { LIMITS } from "../rules/limits.ts";
import { refuse } from "../rules/refusal.ts";
import { tidy } from "../rules/text.ts";
import type { FormField } from "./drafts.ts";

export interface TypedNumber {
  value: number;
  /** The value is a change to the stored one. */
  relative: boolean;
}

/** For a text that holds a whole number. */
export function isSigned(text: string): boolean {
  return !/^\s*\d/.test(text.normalize("NFKC"));
}

/** A signed number is a change, and a plain one sets the value. In a `data-bonus` field the sign is part of the number. */
export function typedNumber(field: FormField, text: string): TypedNumber {
  const typed = optionalWhole(text) ?? refuse("numberEmptied");
  const value = Math.max(-LIMITS.tally, Math.min(LIMITS.tally, typed));
  return { value, relative: isSigned(text) && !("bonus" in field.dataset) };
}

export function typedWords(
  field: FormField,
  text: string,
  limit: number = field.matches("textarea:not([data-one-line])") ? LIMITS.line : LIMITS.label,
): string {
  const words = tidy("oneLine" in field.dataset ? text.replace(/\s+/g, " ") : text);
  return words.length > limit ? refuse("tooLong", { limit }) : words;
}
