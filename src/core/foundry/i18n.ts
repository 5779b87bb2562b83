import { type Details, Refusal, refuse } from "../rules/refusal.ts";
import { fold } from "../rules/text.ts";
import { asMacroCall } from "./macro-calls.ts";

/** The string at `SOGLIA.<key>`, as plain text. */
export function t(key: string, details: Details = {}): string {
  const texts = Object.entries(details).map(([name, value]) => [name, String(value)] as const);
  return game.i18n.format(`SOGLIA.${key}`, Object.fromEntries(texts));
}

/** For a key that has a `one` and an `other` form. */
export function plural(key: string, count: number, details: Details = {}): string {
  return t(`${key}.${count === 1 ? "one" : "other"}`, { count, ...details });
}

/** Never rounds a doubt up to a certainty, or a chance down to none. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 100 && chance < 1 - 1e-12) return ">99%";
  return rounded === 0 && chance > 1e-12 ? "<1%" : `${rounded}%`;
}

/** The key that a typed word stands for: the key itself, or one of its names under `prefix`. */
export function keyFor<Key extends string>(
  typed: string,
  keys: readonly Key[],
  prefix: string,
  names = (key: string): string[] => [t(key)],
): Key | undefined {
  const word = fold(typed);
  const isTyped = (name: string): boolean => fold(name) === word;
  return keys.find((key) => names(`${prefix}.${key}`).some(isTyped)) ?? keys.find(isTyped);
}

/** A refusal travels as codes. By the name of a detail, this turns its code into words in the reader's language. */
export const DETAIL_WORDS = new Map<string, (code: string) => string>();

function inWords(details: Details): Details {
  const entries = Object.entries(details);
  return Object.fromEntries(entries.map(([name, code]) => [name, DETAIL_WORDS.get(name)?.(String(code)) ?? code]));
}

export function explain(error: unknown): string {
  if (error instanceof Refusal) return t(`Refusal.${error.reason}`, inWords(error.details));
  return error instanceof Error ? error.message : String(error);
}

/** Foundry shows a notification as HTML, and ours hold users' text. */
export function notify(level: "info" | "warn" | "error", text: string, permanent = false): void {
  ui.notifications?.[level](foundry.utils.escapeHTML(text), { permanent, console: false });
}

/** Runs what a user asked for from a button or a command, and tells them if it was refused. */
export async function notifyOnError(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    notify("warn", explain(error));
  }
}

/** A function of the macro API: it rejects with a translated message. */
export function translated<Args extends unknown[], Result>(
  action: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  return async (...args) => {
    try {
      return await asMacroCall(() => action(...args));
    } catch (error) {
      throw error instanceof Refusal ? new Error(explain(error), { cause: error.reason }) : error;
    }
  };
}

/** As `keyFor`, for an option of the macro API, which is refused under the name `field` if it stands for no key. */
export function requiredKey<Key extends string>(
  typed: unknown,
  keys: readonly Key[],
  prefix: string,
  field: string,
): Key {
  return keyFor(String(typed), keys, prefix) ?? refuse("invalid", { field });
}
