// What tabs say to each other over the system's socket.

import * as v from "valibot";
import { idInput } from "../../foundry/input.ts";
import type { Reason } from "../../rules/refusal.ts";

const CHANNEL = "system.soglia";

export const refusalSchema = v.object({
  reason: v.custom<Reason>((reason) => typeof reason === "string"),
  details: v.record(v.string(), v.union([v.string(), v.number()])),
});

const request = v.object({
  kind: v.literal("request"),
  /** The referee that it is for, or null while there is none. No other may carry it out. */
  tab: v.nullable(idInput),
  id: idInput,
  /** The sender's previous request, if that is still unanswered. */
  after: v.optional(idInput),
  command: v.string(),
  input: v.unknown(),
});
const reply = v.object({
  kind: v.literal("reply"),
  tab: idInput,
  id: idInput,
  result: v.optional(v.string()),
  refusal: v.optional(refusalSchema),
});
/** A claim to referee. A tab takes a new name for each term. */
const lead = v.object({
  kind: v.literal("lead"),
  tab: idInput,
  term: v.number(),
  lacksKey: v.boolean(),
  hasRepairs: v.boolean(),
});
const signal = v.variant("kind", [
  request,
  reply,
  lead,
  v.object({ kind: v.picklist(["received", "draining", "gone"]), tab: idInput }),
  v.object({ kind: v.picklist(["who", "stale", "closed", "ping", "pong"]) }),
]);

/** The other signals count only when a GM sends them. */
const FROM_ANYONE = ["request", "who", "pong"];

export type RefereeRequest = v.InferOutput<typeof request>;
export type Reply = v.InferOutput<typeof reply>;
export type Lead = v.InferOutput<typeof lead>;
export type Signal = v.InferOutput<typeof signal>;

/** `isOwn` is true for what this very tab has sent with `broadcast`. */
type Listener = (message: Signal, sender: User, isOwn: boolean) => void;

const listeners: Listener[] = [];

/** Reaches every other tab. */
export function emit(message: Signal): void {
  // socket.io would keep it, and deliver it when it is long out of date.
  if (game.socket.connected) game.socket.emit(CHANNEL, message);
}

/** Reaches every tab. The socket has no echo, so this one is told directly. */
export function broadcast(message: Signal): void {
  emit(message);
  for (const listener of listeners) listener(message, game.user, true);
}

/** The server appends the true sender to each message. */
function receive(message: unknown, senderId: string): void {
  const sender = game.users.get(senderId);
  const parsed = v.safeParse(signal, message, { abortEarly: true });
  if (!sender || !parsed.success || !(sender.isGM || FROM_ANYONE.includes(parsed.output.kind))) return;
  for (const listener of listeners) listener(parsed.output, sender, false);
}

export function listen(listener: Listener): void {
  if (!listeners.length) game.socket.on(CHANNEL, receive);
  listeners.push(listener);
}
