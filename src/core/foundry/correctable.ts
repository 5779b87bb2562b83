import type { Details } from "../rules/refusal.ts";
import type { Effect } from "../rules/steps.ts";
import { actorAt, itemAt } from "./people.ts";

/** The key of a string, and what fills it. */
export type Sentence = { key: string; details: Details };

/** A value that play changes and a person may also set by hand. Each actor's data model lists its own. */
export interface Correctable {
  /** The actor, or one of its items. */
  target: Actor | Item;
  path: string;
  /** The key of its name. */
  label: string;
  /** The name of the item that it is about. */
  subject?: string;
  max?: number;
  /** For a value that is a word: the words allowed now, which are labelled under `prefix`. */
  choices?: { prefix: string; values: string[] };
  /** The owner may set it too, and not only a GM. */
  byOwner?: boolean;
  /** It belongs to building the character: a change leaves no note, and the GM's tab does not list it. */
  building?: boolean;
  /** What else a new value changes. */
  along?(value: number | string): Effect[];
  /** What its note says of that. A change with a day in the chronicle is noted even while no player is connected. */
  told?(value: number | string): { also: Sentence[]; chronicleDay: number };
}

export function correctablesOf({ system }: Actor): Correctable[] {
  return ("correctables" in system && system.correctables?.()) || [];
}

export function correctableAt(target: string, path: string): { actor: Actor; correctable: Correctable } | undefined {
  const actor = actorAt(target) ?? itemAt(target)?.actor;
  const correctable =
    actor && correctablesOf(actor).find((entry) => entry.target.uuid === target && entry.path === path);
  return actor && correctable ? { actor, correctable } : undefined;
}

/** Whether an effect sets a word that a GM could set now. Undoing a correction must not make an illegal state either. */
export function isLegalChoice(effect: Effect): boolean {
  const choices = correctableAt(effect.target, effect.path)?.correctable.choices;
  return !choices || !("set" in effect) || choices.values.some((value) => value === effect.set);
}
