import type * as v from "valibot";
import { parseInput } from "../foundry/input.ts";
import { isNewerWorld } from "../foundry/migrations.ts";
import { until } from "../foundry/watch.ts";
import { LIMITS } from "../rules/limits.ts";
import { refuse } from "../rules/refusal.ts";
import { hasLanded } from "./ledger.ts";
import type { Reply } from "./protocol.ts";
import { type Call, HANDLERS, Referee } from "./referee.ts";

const RESEND_MS = 3000;
const RESENDS = 6;

let referee: Referee | undefined;
/** This tab's requests go out in order, one at a time. */
let outbox: Promise<unknown> = Promise.resolve();
let awaited: { id: string; tab: string | null; settle(reply: Reply | null): void } | null = null;

export function startReferee(): void {
  referee = new Referee((reply) => {
    // An old referee's refusal is not the last word, once the request has gone to a new one.
    if (!reply || (reply.id === awaited?.id && reply.tab === awaited.tab)) awaited?.settle(reply);
  });
  referee.start();
}

/** Sends a request until it is answered, always with the same id. */
async function deliver(command: string, input: unknown): Promise<string> {
  if (isNewerWorld()) refuse("newerWorld");
  const link = referee ?? refuse("notReady");
  const { election } = link;
  const id = foundry.utils.randomID();
  let sent = false;
  for (let timeouts = 0; timeouts < RESENDS;) {
    const tab = election.referee;
    if (!game.socket.connected) refuse(sent ? "noAnswer" : "offline");
    if (!tab && !game.users.activeGM) refuse(sent ? "noAnswer" : "noGM");
    let timer = 0;
    const reply = await new Promise<Reply | "timeout" | null>((settle) => {
      awaited = { id, tab, settle };
      timer = window.setTimeout(() => settle("timeout"), RESEND_MS);
      if (tab) link.send({ kind: "request", tab, id, command, input });
    });
    clearTimeout(timer);
    sent ||= Boolean(tab);
    if (reply === "timeout") {
      timeouts++;
      election.probe();
    } else if (reply) {
      const { refusal, stepped, result = "" } = reply;
      if (refusal) refuse(refusal.reason, refusal.details);
      // The writes came before the reply, but Foundry may still be applying them.
      if (stepped) await until(() => hasLanded(result, id), RESEND_MS);
      return result;
    }
  }
  return refuse(election.stale ? "reload" : "noAnswer");
}

export interface CommandOptions {
  /** False for a request that is never stored to wait for a GM, nor shown as waiting. */
  waits?: boolean;
  /** True if it still makes sense once the day or the block has changed. */
  anyTime?: boolean;
}

export const OPTIONS = new Map<string, CommandOptions>();

/**
 * Defines something that only the referee does, and gives the function that asks for it from any tab. `run` gets
 * validated input and the true sender. What it returns, such as the id of a card, goes back to the caller.
 */
export function command<Schema extends v.GenericSchema>(
  name: string,
  schema: Schema,
  run: (input: v.InferOutput<Schema>, call: Call) => Promise<string | undefined>,
  options: CommandOptions = {},
): (input: v.InferInput<Schema>) => Promise<string> {
  const checked = (input: unknown): v.InferOutput<Schema> => {
    const parsed = parseInput(schema, input);
    return JSON.stringify(parsed).length > LIMITS.request ? refuse("tooLarge") : parsed;
  };
  OPTIONS.set(name, options);
  HANDLERS.set(name, (input, call) => run(checked(input), call));
  return async (input) => {
    const parsed = checked(input);
    const answer = outbox.then(() => deliver(name, parsed));
    outbox = answer.catch(() => undefined);
    return answer;
  };
}
