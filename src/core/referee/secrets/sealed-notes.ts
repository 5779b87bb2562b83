// A GM's private notes go through the referee, which takes a new text only from someone who has read the stored one.

import * as v from "valibot";
import { uuidInput } from "../../foundry/input.ts";
import { actorAt, requireGM } from "../../foundry/people.ts";
import { until } from "../../foundry/watch.ts";
import { LIMITS } from "../../rules/limits.ts";
import { refuse } from "../../rules/refusal.ts";
import { roomForText, sealTo, unseal } from "../../seal/seal.ts";
import { command } from "../commands.ts";
import { sealingKey } from "./key-commands.ts";

const PURPOSE = "notes";
/** A ciphertext starts with its key's name and then with chance, which is enough to tell it from any other. */
const VERSION_LENGTH = 32;
const APPLY_MS = 3000;

function storedOn(actor: Actor): { text: string; for: string } {
  return "privateNotes" in actor.system ? actor.system.privateNotes : refuse("wrongActor");
}

/** Names the stored notes. It is "" if there are none. */
export function versionOfNotes(actor: Actor): string {
  return storedOn(actor).text.slice(0, VERSION_LENGTH);
}

/** They open only on a GM's screen, so a copy of the actor can use the UUID that they were sealed for. */
export async function readNotes(actor: Actor): Promise<string> {
  const { text, for: uuid } = storedOn(actor);
  return text && unseal(text, PURPOSE, uuid);
}

const storeNotes = command(
  "privateNotes",
  v.object({ actor: uuidInput, replaces: v.string(), sealed: v.string() }),
  async ({ actor: uuid, replaces, sealed }, call) => {
    requireGM(call.user);
    const actor = actorAt(uuid) ?? refuse("actorGone");
    if (storedOn(actor).text === sealed) return undefined;
    if (versionOfNotes(actor) !== replaces) refuse("stale");
    call.confirm();
    // A redraw would interrupt whoever is typing, and the sheets follow the notes by themselves.
    const privateNotes = { text: sealed, for: uuid, author: call.user.id };
    await actor.update({ system: { privateNotes } }, { render: false });
    return storedOn(actor).text === sealed ? undefined : refuse("writeFailed");
  },
  { waits: false },
);

/** Stores a text in place of one version, and gives the new version. */
export async function writeNotes(actor: Actor, text: string, replaces: string): Promise<string> {
  if (text.length > LIMITS.privateNotes) refuse("tooLong", { limit: LIMITS.privateNotes });
  const longest = text.length > LIMITS.line ? LIMITS.privateNotes : LIMITS.line;
  const sealed = text && (await sealTo(await sealingKey(), text, [PURPOSE, actor.uuid], roomForText(longest)));
  await storeNotes({ actor: actor.uuid, replaces, sealed });
  // The write came before the reply, but Foundry may still be applying it.
  await until(() => versionOfNotes(actor) !== replaces, APPLY_MS);
  return sealed.slice(0, VERSION_LENGTH);
}
