import * as v from "valibot";
import { postNote } from "./chat/note.ts";
import { gameOf } from "./games.ts";
import { uuid, whole } from "./input.ts";
import { actorAt, documentAt, requireGM } from "./people.ts";
import { command } from "./referee/commands.ts";
import { valueAt } from "./referee/effects.ts";
import { LIMITS } from "./rules/limits.ts";
import { refuse } from "./rules/refusal.ts";
import { applied, type Effect, shift } from "./rules/steps.ts";

/** A value that a GM may set by hand. Each actor's data model lists its own, for the sheet and the referee alike. */
export interface Override {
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

function overrideAt(target: string, path: string): { actor: Actor; override: Override } | undefined {
  const actor = actorAt(target) ?? documentAt(target)?.parent;
  if (!(actor instanceof Actor) || !("overrides" in actor.system)) return undefined;
  const override = actor.system.overrides().find((entry) => entry.target.uuid === target && entry.path === path);
  return override && { actor, override };
}

/** Whether an effect sets a word that a GM could set now. Undoing an override must not make an illegal state either. */
export function isAllowed(effect: Effect): boolean {
  const choices = overrideAt(effect.target, effect.path)?.override.choices;
  return !choices || !("set" in effect) || choices.values.some((value) => value === effect.set);
}

export const setOverride = command(
  "override",
  v.object({ target: uuid, path: v.string(), value: v.union([whole(0, LIMITS.tally), v.string()]) }),
  async ({ target, path, value }, call) => {
    requireGM(call.user);
    const { actor, override } = overrideAt(target, path) ?? refuse("invalid", { field: "path" });
    const { label, subject, choices, max = 0 } = override;
    const from = valueAt(target, path) ?? 0;
    if (choices ? !choices.values.includes(String(value)) : typeof value !== "number")
      refuse("invalid", { field: "value" });
    if (typeof value === "number" && value > max) refuse("tooHigh", { limit: max });
    if (from === value) return undefined;
    const effects =
      typeof value === "number"
        ? shift(target, path, Number(from), value - Number(from), max)
        : [{ target, path, set: value, was: String(from) }, ...(choices?.along(value) ?? [])];

    // While no player is connected the GM is preparing, and the chat need not know.
    if (!game.users.some((user) => user.active && !user.isGM)) {
      call.confirm();
      const changes = effects.map((effect) => [effect.path, applied(effect, valueAt(target, effect.path))] as const);
      await (override.target as Actor).update(Object.fromEntries(changes));
      return valueAt(target, path) === value ? undefined : refuse("writeFailed");
    }
    const note = {
      game: gameOf(actor.type).id,
      kind: subject ? "overrideItem" : "override",
      details: { name: actor.name, subject: subject ?? "", from: String(from), to: value },
      terms: { label, ...(choices && { from: `${choices.prefix}.${String(from)}`, to: `${choices.prefix}.${value}` }) },
      gmOnly: !actor.hasPlayerOwner,
    };
    return postNote(call, note, effects);
  },
);
