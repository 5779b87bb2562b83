import * as v from "valibot";
import { correctableAt } from "../foundry/correctable.ts";
import { gameOf } from "../foundry/games.ts";
import { uuidInput, wholeInput } from "../foundry/input.ts";
import { requireGM } from "../foundry/people.ts";
import { LIMITS } from "../rules/limits.ts";
import { refuse } from "../rules/refusal.ts";
import { addEffect, applied } from "../rules/steps.ts";
import { command } from "./commands.ts";
import { valueAt } from "./effects.ts";
import { postNote } from "./note.ts";

export const correct = command(
  "override",
  v.object({
    target: uuidInput,
    path: v.string(),
    value: v.union([wholeInput({ min: 0, max: LIMITS.tally }), v.string()]),
  }),
  async ({ target, path, value }, call) => {
    requireGM(call.user);
    const { actor, override } = correctableAt(target, path) ?? refuse("invalid", { field: "path" });
    const { label, subject, choices, max = 0 } = override;
    const from = valueAt(target, path) ?? 0;
    if (choices ? !choices.values.includes(String(value)) : typeof value !== "number")
      refuse("invalid", { field: "value" });
    if (typeof value === "number" && value > max) refuse("tooHigh", { limit: max });
    if (from === value) return undefined;
    const effects =
      typeof value === "number"
        ? addEffect(target, path, Number(from), value - Number(from), max)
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
