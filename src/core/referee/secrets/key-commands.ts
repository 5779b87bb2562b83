import * as v from "valibot";
import { requireGM } from "../../foundry/people.ts";
import { refuse } from "../../rules/refusal.ts";
import { createKey, reviewKeys } from "../../seal/key-care.ts";
import { isKeyMissing, publicKey } from "../../seal/key-record.ts";
import { holdsWorldKey, loadKeys } from "../../seal/keys.ts";
import { type SealedFor, sealTo } from "../../seal/seal.ts";
import { command } from "../commands.ts";

/** Makes the key if the first launch could not, or looks again for one that was missing. It never replaces one. */
const askForKey = command(
  "key",
  v.object({}),
  async (_, call) => {
    call.confirm();
    if (!publicKey()) return createKey();
    await reviewKeys();
    return isKeyMissing() ? refuse("keyMissing") : publicKey();
  },
  { waits: false },
);

/** For a GM whose key file is lost for good. */
export const replaceKey = command(
  "replaceKey",
  v.object({}),
  async (_, call) => {
    requireGM(call.user);
    await loadKeys();
    call.confirm();
    if (holdsWorldKey()) await reviewKeys();
    return holdsWorldKey() ? publicKey() : createKey();
  },
  { waits: false },
);

/** The key to seal to, which is never one that is known to be missing. */
export async function sealingKey(): Promise<string> {
  if (publicKey() && !isKeyMissing()) return publicKey();
  return game.users.activeGM ? askForKey({}) : refuse(publicKey() ? "keyMissing" : "keyNotMade");
}

/** Seals a text to the world's key. */
export async function seal(text: string, ...sealedFor: SealedFor): Promise<string> {
  return sealTo(await sealingKey(), text, sealedFor);
}
