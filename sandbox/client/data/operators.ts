import { type Data, expandObject, isPlain } from "../../common/objects.ts";
import { session } from "../state.ts";
import { deprecatedInV14 } from "../strict.ts";

export class ForcedDeletion {
  readonly operator = "delete";
}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

function spell(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (session.generation >= 14 && /^[-=]=/.test(key)) throw new Error(deprecatedInV14(`The update key "${key}"`));
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, expandObject(value.value)];
    return [key, isPlain(value) ? spell(value) : value];
  });
  return Object.fromEntries(entries);
}

/** A caller's changes in the form that the sandbox works with, whichever generation's operators they use. */
export function readChanges(changes: Data, { recursive = true }: { recursive?: unknown } = {}): Data {
  const spelt = spell(expandObject(changes));
  if (recursive) return spelt;
  const replaced = (key: string, value: unknown) => (typeof value === "object" && /^\w/.test(key) ? `==${key}` : key);
  return Object.fromEntries(Object.entries(spelt).map(([key, value]) => [replaced(key, value), value]));
}
