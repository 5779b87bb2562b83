import { refuse } from "../rules/refusal.ts";
import { holdsWorldKey, loadKeys } from "./keys.ts";

/** Seals a text in this browser, for one purpose and one document. */
export async function sealTo(key: string, text: string, purpose: string, uuid: string): Promise<string> {
  return (await import("./cipher.ts")).encrypt(key, text, `${purpose} ${uuid}`);
}

/** Works only for a GM, who can find the key. */
export async function unseal(sealed: string, purpose: string, uuid: string): Promise<string> {
  const [keys, { decrypt }] = await Promise.all([loadKeys(), import("./cipher.ts")]);
  return Promise.any(keys.map((key) => decrypt(key, sealed, `${purpose} ${uuid}`))).catch(() =>
    refuse(holdsWorldKey(keys) ? "sealForeign" : "keyMissing"),
  );
}
