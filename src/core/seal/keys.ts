// The private key lives outside every document, in a randomly named file that only those who can list its folder find.

import * as v from "valibot";
import { notify, t } from "../foundry/i18n.ts";
import { refuse } from "../rules/refusal.ts";
import type { KeyPair } from "./cipher.ts";

const keyFile = v.object({ publicKey: v.string(), privateKey: v.string() });
/** The referee's queue waits for a key, so a host that hangs must not be waited for long. */
const FETCH_MS = 5000;

const files = (): typeof foundry.applications.apps.FilePicker => foundry.applications.apps.FilePicker.implementation;
const folder = (): string => `worlds/${game.world.id}/soglia-keys`;

export function publicKey(): string {
  return game.settings.get("soglia", "publicKey");
}

/** Every key in the folder. It is read each time, so that a file put back from a backup counts at once. */
export async function loadKeys(): Promise<KeyPair[]> {
  const listing = await files()
    .browse("data", folder())
    .catch(() => null);
  // Hosting services rewrite paths, so each is fetched just as it is listed.
  const reads = (listing?.files ?? []).map((path) =>
    foundry.utils.fetchJsonWithTimeout(path, { cache: "no-store" }, { timeoutMs: FETCH_MS }).catch(() => null),
  );
  return (await Promise.all(reads)).filter((key) => v.is(keyFile, key));
}

/** Turns privacy mode on for the folder, and says whether the server confirms it. */
export async function hideKeyFolder(): Promise<boolean> {
  try {
    await files().configurePath("data", folder(), { private: true } as object);
    return (await files().browse("data", folder())).private;
  } catch {
    return false;
  }
}

export function playersWhoBrowse(): User[] {
  return game.users.filter((user) => !user.isGM && user.can("FILES_BROWSE"));
}

export function holdsWorldKey(keys: KeyPair[]): boolean {
  return keys.some((key) => key.publicKey === publicKey());
}

/** Tells the GM of a key that is missing or exposed, before a flip depends on it. */
export async function guardKeyFolder(): Promise<void> {
  if (!publicKey()) return;
  if (!holdsWorldKey(await loadKeys())) notify("warn", t("Refusal.keyMissing"), true);
  if (await hideKeyFolder()) return;
  const names = playersWhoBrowse().map((user) => user.name);
  if (names.length) notify("warn", t("Seal.exposed", { names: names.join(", ") }), true);
}

/** Makes a key. The world learns of it only once its file has been read back, and earlier files stay. */
export async function createKey(): Promise<string> {
  const pair = await (await import("./cipher.ts")).newKeyPair();
  // This fails if the folder is there already.
  await files()
    .createDirectory("data", folder())
    .catch(() => null);
  // Before the key is in it.
  await hideKeyFolder();
  const file = new File([JSON.stringify(pair)], `${foundry.utils.randomID(32)}.json`, { type: "application/json" });
  await files()
    .upload("data", folder(), file, {}, { notify: false })
    .catch(() => null);
  if (!(await loadKeys()).some((key) => key.privateKey === pair.privateKey)) refuse("keyUpload");
  await game.settings.set("soglia", "publicKey", pair.publicKey);
  await guardKeyFolder();
  return publicKey() || refuse("writeFailed");
}
