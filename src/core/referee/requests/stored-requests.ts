// A request that no referee takes waits in its sender's User flags. Only they and GMs can write there, and all can read.

import * as v from "valibot";
import { idInput } from "../../foundry/input.ts";
import { LIMITS } from "../../rules/limits.ts";
import { refusalSchema } from "./protocol.ts";
import { secretTextOf } from "./secret-texts.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    User: { soglia: { requests: Record<string, object>; lang: string } };
  }
}

const storedSchema = v.object({
  id: idInput,
  command: v.string(),
  /** Stored as JSON, since Foundry would read a key with a dot in it as a path. */
  input: v.pipe(v.string(), v.maxLength(LIMITS.request), v.parseJson()),
  /** The day and block in which it was made. */
  moment: v.string(),
  /** When it was made, by its sender's clock. */
  at: v.number(),
  /** Its sender wants it back. Only a refusal makes that final, since a referee may be at work on it. */
  withdrawn: v.optional(v.boolean()),
  /** A refused request stays until its sender has seen it. One that was made is removed. */
  refusal: v.optional(refusalSchema),
});

export type StoredRequest = v.InferOutput<typeof storedSchema>;

function entriesOf(user: User): object {
  return Object(foundry.utils.getProperty(user, "flags.soglia.requests")) as object;
}

/** In the order in which they were made. */
export function storedRequests(user: User): StoredRequest[] {
  const parsed = Object.entries(entriesOf(user)).flatMap(([id, entry]) => {
    const result = v.safeParse(storedSchema, { ...entry, id }, { abortEarly: true });
    return result.success ? [result.output] : [];
  });
  return parsed.sort((a, b) => a.at - b.at);
}

export function storedRequest(user: User, id: string): StoredRequest | undefined {
  return id in entriesOf(user) ? storedRequests(user).find((stored) => stored.id === id) : undefined;
}

/** Those that a referee has yet to decide. */
export function undecidedRequests(user: User): StoredRequest[] {
  return storedRequests(user)
    .filter(({ refusal }) => !refusal)
    .slice(0, LIMITS.waiting);
}

/** What the sender wrote with it, if that is no secret or this browser has kept it. */
export function textSentWith({ id, input }: Pick<StoredRequest, "id" | "input">): string {
  const texts = ["text", "move.text", "action"].map((path) => foundry.utils.getProperty(Object(input), path));
  return [secretTextOf(id), ...texts].find((text) => typeof text === "string") ?? "";
}

function write(user: User, id: string, changes: object): Promise<unknown> {
  return user.update({ [`flags.soglia.requests.${id}`]: changes });
}

export async function storeRequest({ id, command, input, moment, at }: StoredRequest): Promise<void> {
  await write(game.user, id, { command, input: JSON.stringify(input), moment, at });
}

export async function markRequest(
  user: User,
  id: string,
  mark: Pick<StoredRequest, "withdrawn" | "refusal">,
): Promise<void> {
  if (storedRequest(user, id)) await write(user, id, mark);
}

export async function removeRequest(user: User, id: string): Promise<void> {
  if (id in entriesOf(user)) await user.unsetFlag("soglia", `requests.${id}` as "requests");
}
