import { appendFileSync } from "node:fs";

const file = process.env.SIMULATION_TRACE;

/** With `SIMULATION_TRACE=<file>`, writes a line for each fault, signal, write and answer, to follow a failing seed. */
export function trace(now: number, who: string, what: () => unknown): void {
  if (file) appendFileSync(file, `${now % 10_000_000} ${who} ${JSON.stringify(what()).slice(0, 1500)}\n`);
}
