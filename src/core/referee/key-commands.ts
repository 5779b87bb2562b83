import * as v from "valibot";
import { requireGM } from "../foundry/people.ts";
import { createKey, holdsWorldKey, loadKeys, publicKey } from "../seal/keys.ts";
import { sealTo } from "../seal/seal.ts";
import { command } from "./commands.ts";

/** The setting alone says whether a key exists. One that merely fails to load is never replaced. */
const askForKey = command("key", v.object({}), async (_, call) => {
  call.confirm();
  return publicKey() || createKey();
});

/** For a GM whose key file is lost for good. */
export const replaceKey = command("replaceKey", v.object({}), async (_, call) => {
  requireGM(call.user);
  call.confirm();
  return holdsWorldKey(await loadKeys()) ? publicKey() : createKey();
});

/** Seals a text to the world's key, which the referee makes if there is none yet. */
export async function seal(text: string, purpose: string, uuid: string): Promise<string> {
  return sealTo(publicKey() || (await askForKey({})), text, purpose, uuid);
}
