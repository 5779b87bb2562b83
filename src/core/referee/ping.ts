// Lets a GM find out whether messages get through.

import * as v from "valibot";
import { sleep } from "../foundry/timers.ts";
import { command } from "./commands.ts";
import { emit, listen } from "./protocol.ts";

const ANSWER_MS = 3000;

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

export const pingReferee = command("ping", v.object({}), () => Promise.resolve(undefined));
