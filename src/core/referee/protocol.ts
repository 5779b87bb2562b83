import * as v from "valibot";
import { idInput } from "../foundry/input.ts";
import type { Reason } from "../rules/refusal.ts";

const CHANNEL = "system.soglia";

const request = v.object({
  kind: v.literal("request"),
  tab: idInput,
  id: idInput,
  command: v.string(),
  input: v.unknown(),
});
const reply = v.object({
  kind: v.literal("reply"),
  tab: idInput,
  id: idInput,
  result: v.optional(v.string()),
  /** The request made a step, and `result` is the id of its card. */
  stepped: v.optional(v.boolean()),
  refusal: v.optional(
    v.object({
      reason: v.custom<Reason>((reason) => typeof reason === "string"),
      details: v.record(v.string(), v.union([v.string(), v.number()])),
    }),
  ),
});
const signal = v.variant("kind", [
  request,
  reply,
  v.object({ kind: v.picklist(["who", "ping", "pong"]) }),
  v.object({ kind: v.literal("lead"), tab: idInput, since: v.number() }),
  v.object({ kind: v.picklist(["draining", "gone"]), tab: idInput }),
]);

/** The other signals count only when a GM sends them. */
const FROM_ANYONE = ["request", "who", "pong"];

export type RefereeRequest = v.InferOutput<typeof request>;
export type Reply = v.InferOutput<typeof reply>;
export type Signal = v.InferOutput<typeof signal>;

/** Reaches every other tab, never this one. */
export function emit(message: Signal): void {
  game.socket.emit(CHANNEL, message);
}

/** The server appends the true sender to each message. */
export function listen(handler: (message: Signal, sender: User) => void): void {
  game.socket.on(CHANNEL, (message: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    const parsed = v.safeParse(signal, message, { abortEarly: true });
    if (!sender || !parsed.success) return;
    if (sender.isGM || FROM_ANYONE.includes(parsed.output.kind)) handler(parsed.output, sender);
  });
}
