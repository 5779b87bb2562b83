// Lets a GM find out whether messages get through.

import * as v from "valibot";
import { sleep } from "../foundry/timers.ts";
import { refuse } from "../rules/refusal.ts";
import { command } from "./commands.ts";
import { emit, listen } from "./requests/protocol.ts";

const ANSWER_MS = 3000;
/** Time enough for another GM to step in. */
const REFEREE_MS = 15_000;

let answered: (() => void) | undefined;

export function answerPings(): void {
  listen(({ kind }) => (kind === "ping" ? emit({ kind: "pong" }) : kind === "pong" && answered?.()));
}

/** Whether any other tab answers. */
export function pingOtherTabs(): Promise<boolean> {
  const answer = new Promise<boolean>((resolve) => (answered = () => resolve(true)));
  emit({ kind: "ping" });
  return Promise.race([answer, sleep(ANSWER_MS).then(() => false)]);
}

const askReferee = command("ping", v.object({}), () => Promise.resolve(undefined), { waits: false });

/** A request waits for as long as the referee is silent, and a check must not. */
export function pingReferee(input: object): Promise<unknown> {
  return Promise.race([askReferee(input), sleep(REFEREE_MS).then(() => refuse("noAnswer"))]);
}
