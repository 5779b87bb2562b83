// The commands that the referee knows, and how it carries one out.

import { currentMoment } from "../foundry/games.ts";
import { refuse } from "../rules/refusal.ts";
import type { Call } from "./call.ts";
import { storedRequest } from "./requests/stored-requests.ts";

export interface CommandOptions<Input = unknown> {
  /** A few words that tell one waiting request from another, such as an act's intent. */
  detailOf?(input: Input): string | undefined;
  /** False for a request that is never stored to wait for a GM, nor shown as waiting. */
  waits?: boolean;
  /** True if it still makes sense once the day or the block has changed. */
  anyTime?: boolean;
  /** True if an equal request is a new one, and not a second try of the one that waits. */
  repeats?: boolean;
}

export interface Handler extends CommandOptions {
  run(input: unknown, call: Call): Promise<string | undefined>;
}

export const HANDLERS = new Map<string, Handler>();

/** Runs a request that has made no step yet, and gives its result. */
export function runHandler(command: string, input: unknown, call: Call): Promise<string | undefined> {
  const handler = HANDLERS.get(command) ?? refuse("invalid", { field: "command" });
  const stored = storedRequest(call.user, call.id);
  if (stored?.refusal) refuse(stored.refusal.reason, stored.refusal.details);
  if (stored?.withdrawn) refuse("withdrawn");
  if (stored && !handler.anyTime && stored.moment !== currentMoment()) refuse("movedOn");
  // A new card takes the id of the request that made it, and would replace any message that has it.
  if (game.messages.has(call.id)) refuse("invalid", { field: "id" });
  return handler.run(input, call);
}
