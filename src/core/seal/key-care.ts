// Making the world's key, and keeping the world's record of its keys true. These are a GM's to run.

import { notify, t } from "../foundry/i18n.ts";
import { refuse } from "../rules/refusal.ts";
import { hideKeyFolder, playersWhoBrowse, storeKey } from "./key-folder.ts";
import { amendKeyRecord, keyRecord, nameOfKey, publicKey } from "./key-record.ts";
import { heldKeys, holdKey, holdsWorldKey, loadKeys, whyNoKey } from "./keys.ts";

let making: Promise<string> | undefined;

function heldNames(): string[] {
  return heldKeys().map((key) => nameOfKey(key.publicKey));
}

/** The world learns of a key only once its file has been read back. Any key that this tab lacks then counts as lost. */
async function makeKey(): Promise<string> {
  const pair = await (await import("./cipher.ts")).newKeyPair();
  if (!(await storeKey(pair))) refuse("keyUpload");
  holdKey(pair);
  const first = keyRecord().first || nameOfKey(publicKey() || pair.publicKey);
  await amendKeyRecord({ held: heldNames().sort(), first, keeper: game.user.id, reminded: false });
  await game.settings.set("soglia", "publicKey", pair.publicKey);
  return publicKey() || refuse("writeFailed");
}

export function createKey(): Promise<string> {
  return (making ??= makeKey().finally(() => (making = undefined)));
}

/** Tells the world which keys it has. One that is left only in this tab's memory goes back into the folder. */
export async function reviewKeys(): Promise<void> {
  const { keys, complete } = await loadKeys();
  const unstored = heldKeys().filter(({ privateKey }) => !keys.some((key) => key.privateKey === privateKey));
  if (complete) for (const key of unstored) await storeKey(key);
  const { held, first, keeper } = keyRecord();
  // A folder that could not be read is no proof that a key is gone.
  const presumed = complete ? [] : (held ?? [nameOfKey(publicKey())]);
  await amendKeyRecord({
    held: [...new Set([...presumed, ...heldNames()])].sort(),
    first: first || nameOfKey(publicKey()),
    keeper: keeper || (holdsWorldKey() ? game.user.id : ""),
  });
}

/** Makes the key at the first launch, and later tells the GM of one that is missing or exposed before play needs it. */
export async function tendKey(): Promise<void> {
  await (publicKey() ? reviewKeys() : createKey());
  // The cipher is fetched now, so that no move waits for it.
  if (holdsWorldKey()) await import("./cipher.ts");
  else notify("warn", t(`Refusal.${whyNoKey()}`), true);
  if (!holdsWorldKey() || (await hideKeyFolder())) return;
  const names = playersWhoBrowse().map((user) => user.name);
  if (names.length) notify("warn", t("Seal.exposed", { names: names.join(", ") }), true);
}
