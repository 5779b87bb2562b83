// A value set by hand goes through the referee, so that it cannot cross with a step that changes the same value.

import * as v from "valibot";
import { type Correctable, correctableAt } from "../foundry/correctable.ts";
import { gameOf } from "../foundry/games.ts";
import { uuidInput, wholeInput } from "../foundry/input.ts";
import { actorAt, itemAt, owns, requireGM } from "../foundry/people.ts";
import { LIMITS } from "../rules/limits.ts";
import { refuse } from "../rules/refusal.ts";
import { addEffect, applied, type Effect } from "../rules/steps.ts";
import type { Call } from "./call.ts";
import { command, doneOrWaiting } from "./commands.ts";
import { valueAt } from "./steps/effects.ts";
import { postNote } from "./cards/note.ts";
import { ownRequests } from "./requests/pending.ts";

const numberInput = wholeInput({ min: -LIMITS.tally, max: LIMITS.tally });
const correctionInput = v.object({
  target: uuidInput,
  path: v.string(),
  value: v.union([numberInput, v.string()]),
  /** The number is a change to the stored one. */
  relative: v.optional(v.boolean()),
  /** Numbers typed together with this one, by path. They stand in place of what it would do to those paths. */
  together: v.optional(v.record(v.string(), numberInput)),
});

export type Correction = v.InferOutput<typeof correctionInput>;

interface Plan {
  actor: Actor;
  correctable: Correctable;
  from: number | string;
  to: number | string;
  effects: Effect[];
}

function newValue(
  { choices, max = 0 }: Correctable,
  from: number | string,
  { value, relative }: Correction,
): number | string {
  if (choices) return choices.values.find((choice) => choice === value) ?? refuse("invalid", { field: "value" });
  if (typeof value !== "number") refuse("invalid", { field: "value" });
  if (relative) return Math.max(0, Math.min(Math.max(max, Number(from)), Number(from) + value));
  return Math.max(0, Math.min(max, value));
}

function plan(correction: Correction, user: User): Plan {
  const { target, path, relative, together = {} } = correction;
  const { actor, correctable } = correctableAt(target, path) ?? refuse("invalid", { field: "path" });
  if (!correctable.byOwner) requireGM(user);
  if (!owns(user, actor)) refuse("notYours");
  const stored = valueAt(target, path);
  const from = typeof stored === "string" ? stored : Number(stored ?? 0);
  const to = newValue(correctable, from, correction);
  const own = relative
    ? addEffect(target, path, Number(from), Number(to) - Number(from), correctable.max ?? 0)
    : [{ target, path, set: to, was: from }];
  const along = (correctable.along?.(to) ?? []).map((effect) => {
    const typed = effect.target === target && "set" in effect ? together[effect.path] : undefined;
    return typed === undefined ? effect : { ...effect, set: Math.max(0, Math.min(typed, Number(to))) };
  });
  const changesNothing = from === to && !correction.together;
  return { actor, correctable, from, to, effects: changesNothing ? [] : [...own, ...along] };
}

/** With no step to record it, the target keeps the request's id, so that a later referee does not apply it again. */
const CORRECTED_PATH = "flags.soglia.corrected";

/** Writes the effects with no step and no note. */
async function writeQuietly({ correctable, to, effects }: Plan, request?: string): Promise<undefined> {
  const write = (target: string): Promise<unknown> | undefined => {
    const own = effects.filter((effect) => effect.target === target);
    const changes = own.map((effect) => [effect.path, applied(effect, valueAt(target, effect.path))] as const);
    const update: object = { ...Object.fromEntries(changes), ...(request && { [CORRECTED_PATH]: request }) };
    return ((actorAt(target) ?? itemAt(target)) as Actor | null)?.update(update);
  };
  await Promise.all([...new Set(effects.map(({ target }) => target))].map(write));
  return (valueAt(correctable.target.uuid, correctable.path) ?? 0) === to ? undefined : refuse("writeFailed");
}

function noteOf({ actor, correctable, from, to }: Plan, user: User): Parameters<typeof postNote>[1] {
  const { label, subject, choices } = correctable;
  const byGM = subject ? "overrideItem" : "override";
  return {
    game: gameOf(actor.type).id,
    kind: user.isGM ? byGM : "edit",
    details: {
      name: actor.token?.name ?? actor.name,
      user: user.name ?? "",
      subject: subject ?? "",
      from: String(from),
      to,
    },
    terms: { label, ...(choices && { from: `${choices.prefix}.${from}`, to: `${choices.prefix}.${to}` }) },
    gmOnly: !actor.hasPlayerOwner,
    ...correctable.told?.(to),
  };
}

async function makeCorrection(correction: Correction, call: Call): Promise<string | undefined> {
  if (valueAt(correction.target, CORRECTED_PATH) === call.id) return undefined;
  const planned = plan(correction, call.user);
  if (!planned.effects.length) return undefined;
  // While no player is connected the GM is preparing, and the chat need not know.
  const isInPlay = !call.user.isGM || game.users.some((user) => user.active && !user.isGM);
  const note = noteOf(planned, call.user);
  if ((isInPlay || note.chronicleDay) && !planned.correctable.building) return postNote(call, note, planned.effects);
  call.confirm();
  return writeQuietly(planned, call.id);
}

const requestCorrection = command("correct", correctionInput, makeCorrection, { repeats: true });

/** One at a time, so that a change to a number starts from the one before it. */
const withoutReferee = new foundry.utils.Semaphore(1);

/** With no GM connected no step can be on its way, so the owner writes the value themselves. */
export function correct(wanted: Correction): Promise<unknown> {
  const value =
    typeof wanted.value === "number" ? Math.max(-LIMITS.tally, Math.min(LIMITS.tally, wanted.value)) : wanted.value;
  const correction = { ...wanted, value };
  // An earlier change that still waits must not be made after this one.
  if (game.users.activeGM || ownRequests().some(({ command }) => command === "correct"))
    return doneOrWaiting(() => requestCorrection(correction));
  return withoutReferee.add(() => writeQuietly(plan(correction, game.user)));
}
