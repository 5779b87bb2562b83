import type { Effect } from "../rules/steps.ts";
import { actorAt, documentAt } from "./people.ts";

/** A value that a GM may set by hand. Each actor's data model lists its own, for the sheet and the referee alike. */
export interface Correctable {
  /** The actor, or one of its items. */
  target: Actor | Item;
  path: string;
  /** The key of its name. */
  label: string;
  /** The name of the item that it is about. */
  subject?: string;
  max?: number;
  /** For a value that is a word: the words allowed now, which are labelled under `prefix`, and what else one changes. */
  choices?: { prefix: string; values: string[]; along(value: string): Effect[] };
}

export function correctableAt(target: string, path: string): { actor: Actor; override: Correctable } | undefined {
  const actor = actorAt(target) ?? documentAt(target)?.parent;
  if (!(actor instanceof Actor) || !("correctables" in actor.system)) return undefined;
  const override = actor.system.correctables().find((entry) => entry.target.uuid === target && entry.path === path);
  return override && { actor, override };
}

/** Whether an effect sets a word that a GM could set now. Undoing an override must not make an illegal state either. */
export function isLegalChoice(effect: Effect): boolean {
  const choices = correctableAt(effect.target, effect.path)?.override.choices;
  return !choices || !("set" in effect) || choices.values.some((value) => value === effect.set);
}
