import * as v from "valibot";
import { requireGM } from "../people.ts";
import { command } from "../referee/commands.ts";
import { refuse } from "../rules/refusal.ts";
import { createKey, holdsWorldKey, loadKeys, publicKey } from "./keys.ts";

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

/** Seals a text in this browser, for one purpose and one document. */
export async function seal(text: string, purpose: string, uuid: string): Promise<string> {
  const [key, { encrypt }] = await Promise.all([publicKey() || askForKey({}), import("./cipher.ts")]);
  return encrypt(key, text, `${purpose} ${uuid}`);
}

/** Works only for a GM, who can find the key. */
export async function unseal(sealed: string, purpose: string, uuid: string): Promise<string> {
  const [keys, { decrypt }] = await Promise.all([loadKeys(), import("./cipher.ts")]);
  return Promise.any(keys.map((key) => decrypt(key, sealed, `${purpose} ${uuid}`))).catch(() =>
    refuse(holdsWorldKey(keys) ? "sealForeign" : "keyMissing"),
  );
}
