import { LIMITS } from "../rules/limits.ts";
import { refuse } from "../rules/refusal.ts";
import { padded, unpadded } from "../rules/secret.ts";
import type { KeyPair } from "./cipher.ts";
import { keyRecord, nameOfKey, partsOf, publicKey } from "./key-record.ts";
import { heldKeys, keyNamed, loadKeys, whyNoKey } from "./keys.ts";

/** In bytes: a text of that many of the widest characters, and the mark that ends it. */
export function roomForText(characters: number): number {
  return 3 * characters + 1;
}

/** What a text is sealed for, such as a purpose and a document's UUID. It opens only for the same. */
export type SealedFor = [purpose: string, subject: string];

/** Seals a text in this browser. Every text that fits in `room` gives a ciphertext of one length. */
export async function sealTo(
  key: string,
  text: string,
  sealedFor: SealedFor,
  room = roomForText(LIMITS.line),
): Promise<string> {
  const { encrypt } = await import("./cipher.ts");
  return `${nameOfKey(key)}.${await encrypt(key, padded(text, room), sealedFor.join(" "))}`;
}

export async function openWith(key: KeyPair, sealed: string, sealedFor: SealedFor): Promise<string> {
  const { name, body } = partsOf(sealed);
  const text = await (await import("./cipher.ts")).decrypt(key, body, sealedFor.join(" "));
  return name === undefined ? text : unpadded(text);
}

/** Works only for a GM, who can find the keys. */
export async function unseal(sealed: string, ...sealedFor: SealedFor): Promise<string> {
  const { name } = partsOf(sealed);
  const open = (): Promise<string> => {
    const keys = name === undefined ? heldKeys() : [keyNamed(name) ?? []].flat();
    return Promise.any(keys.map((key) => openWith(key, sealed, sealedFor)));
  };
  return open()
    .catch(() => loadKeys().then(open))
    .catch(() => {
      const wanted = name ?? (keyRecord().first || nameOfKey(publicKey()));
      if (keyNamed(wanted)) refuse("sealForeign");
      return refuse(wanted === nameOfKey(publicKey()) ? whyNoKey() : "keyLost");
    });
}
