// How the rest of the system asks for something that only the referee may do.

import * as v from "valibot";
import { currentMoment } from "../foundry/games.ts";
import { notifyOnError } from "../foundry/i18n.ts";
import { parseInput } from "../foundry/input.ts";
import { takeMacroCall } from "../foundry/macro-calls.ts";
import { isNewerWorld } from "../foundry/migrations.ts";
import { gms } from "../foundry/people.ts";
import { LIMITS } from "../rules/limits.ts";
import { refuse } from "../rules/refusal.ts";
import type { Call } from "./call.ts";
import { sitting } from "./election/sitting.ts";
import { type CommandOptions, HANDLERS } from "./handlers.ts";
import { Referee } from "./referee.ts";
import { startCopies } from "./repairs/card-copies.ts";
import { watchForLateEffects } from "./repairs/late-effects.ts";
import { addToOutbox, awaitedAnswer, onStored, outbox, type Outgoing, startOutbox } from "./requests/outbox.ts";
import { ownRequests, startPending } from "./requests/pending.ts";
import { type StoredRequest, textSentWith } from "./requests/stored-requests.ts";

/** Two equal requests are meant as two, as in a macro's loop, unless the first has gone unanswered for this long. */
const SECOND_TRY_MS = 1000;

let isStarted = false;

export function startReferee(): void {
  isStarted = true;
  sitting.start();
  startCopies();
  watchForLateEffects();
  startPending();
  new Referee().start();
  startOutbox();
}

function refuseIfHopeless(canWait: boolean): void {
  if (isNewerWorld()) refuse("newerWorld");
  if (!isStarted) refuse("notReady");
  if (!game.socket.connected) refuse("offline");
  if (canWait) return;
  if (!game.users.activeGM) refuse("noGM");
  if (sitting.isStale && !sitting.referee && gms().every((gm) => gm === game.user || !gm.active)) refuse("reload");
}

/** A move names the revision that it answers, which a second try has counted up. */
function fingerprint({ command, input }: Pick<StoredRequest, "command" | "input">): string {
  return JSON.stringify([command, { ...(input as object), answers: undefined }]);
}

/** The answer to an equal request that already waits. */
function answerToEqual(request: Outgoing): Promise<string> | undefined {
  const equal = ownRequests().findLast((other) => !other.withdrawn && fingerprint(other) === fingerprint(request));
  // A line that is said again after another is a new line.
  const isSaidAgain = request.command === "move" && textSentWith(request) && equal?.id !== ownRequests().at(-1)?.id;
  if (!equal || isSaidAgain) return undefined;
  const known = outbox.find(({ id }) => id === equal.id);
  if (known?.state === "sent" && sitting.silence < SECOND_TRY_MS) return undefined;
  // It was stored at an earlier visit, or by another tab.
  if (!known) addToOutbox({ ...request, ...equal, state: "stored" });
  if (!known || known.state === "stored") for (const listener of [...onStored]) listener();
  return (known ?? request).answer.promise;
}

function ask(command: string, input: unknown, canWait: boolean, secretText?: string): Promise<string> {
  refuseIfHopeless(canWait);
  const earlier = ownRequests();
  const request: Outgoing = {
    id: foundry.utils.randomID(),
    command,
    input,
    moment: currentMoment(),
    at: Math.max(Date.now(), ...earlier.map(({ at }) => at + 1)),
    canWait,
    secretText,
    state: "sent",
    answer: awaitedAnswer(),
  };
  const shared = HANDLERS.get(command)?.repeats ? undefined : answerToEqual(request);
  if (shared) return shared;
  if (canWait && earlier.length >= LIMITS.waiting) refuse("tooManyWaiting", { limit: LIMITS.waiting });
  addToOutbox(request);
  return request.answer.promise;
}

/**
 * Defines something that only the referee does, and gives the function that asks for it from any tab. `run` gets
 * validated input and the true sender. What it returns, such as the id of a card, goes back to the caller. Where
 * the input is sealed, pass its `secretText` too: it never leaves the browser, and is given back after a refusal.
 */
export function command<Schema extends v.GenericSchema>(
  name: string,
  schema: Schema,
  run: (input: v.InferOutput<Schema>, call: Call) => Promise<string | undefined>,
  options: CommandOptions<v.InferOutput<Schema>> = {},
): (input: v.InferInput<Schema>, secretText?: string) => Promise<string> {
  const checked = (input: unknown): v.InferOutput<Schema> => {
    const parsed = parseInput(schema, input);
    return JSON.stringify(parsed).length > LIMITS.request ? refuse("tooLarge") : parsed;
  };
  const detailOf = (input: unknown): string | undefined => {
    const parsed = v.safeParse(schema, input);
    return parsed.success ? options.detailOf?.(parsed.output) : undefined;
  };
  HANDLERS.set(name, { ...options, detailOf, run: (input, call) => run(checked(input), call) });
  return async (input, secretText) =>
    ask(name, checked(input), options.waits !== false && !takeMacroCall(), secretText);
}

/** For a button or a dialog, which must not stay busy for days: resolves once the action is done or its request waits. */
export function doneOrWaiting(action: () => unknown): Promise<void> {
  return new Promise((resolve, reject) => {
    const stopWaiting = (): void => {
      onStored.delete(stopWaiting);
      resolve();
      queueMicrotask(() => void notifyOnError(() => done));
    };
    onStored.add(stopWaiting);
    const done = (async () => void (await action()))();
    void done.then(resolve, reject).finally(() => onStored.delete(stopWaiting));
  });
}
