// The keys that a GM's tab has found. They stay in memory, so that opening a text costs no round trip.

import { tableChanged } from "../foundry/watch.ts";
import { type Reason, refuse } from "../rules/refusal.ts";
import type { KeyPair } from "./cipher.ts";
import { isKeptByAnother, readKeyFolder } from "./key-folder.ts";
import { nameOfKey, publicKey } from "./key-record.ts";

const ring = new Map<string, KeyPair>();
/** The world's key when this tab last looked, and whether it could see the whole folder. */
let looked: { worldKey: string; complete: boolean } | undefined;
let looking: ReturnType<typeof readKeyFolder> | undefined;

export function heldKeys(): KeyPair[] {
  return [...ring.values()];
}

export function keyNamed(name: string): KeyPair | undefined {
  return ring.get(name);
}

export function holdKey(key: KeyPair): void {
  ring.set(nameOfKey(key.publicKey), key);
}

export function holdsWorldKey(): boolean {
  return ring.has(nameOfKey(publicKey()));
}

/** Reads the folder, and adds its keys to those in memory. */
export function loadKeys(): ReturnType<typeof readKeyFolder> {
  const worldKey = publicKey();
  return (looking ??= readKeyFolder().then((found) => {
    found.keys.forEach(holdKey);
    looked = { worldKey, complete: found.complete };
    looking = undefined;
    tableChanged();
    return found;
  }));
}

/** Resolves once this GM's tab has looked for the world's key. */
export async function keysLoaded(): Promise<void> {
  if (game.user.isGM && publicKey() && !holdsWorldKey() && !lacksKey()) await loadKeys();
}

/** Whether this tab has looked for the world's key in vain. */
export function lacksKey(): boolean {
  return Boolean(publicKey()) && looked?.worldKey === publicKey() && !holdsWorldKey();
}

/** Why this tab does not have the world's key. */
export function whyNoKey(): Reason {
  if (!publicKey()) return "keyUpload";
  if (isKeptByAnother()) return "keyElsewhere";
  return looked?.complete ? "keyMissing" : "keyUnreadable";
}

/** A key that is not in memory is looked for each time, so that a file put back from a backup counts at once. */
export async function requireWorldKey(): Promise<string> {
  if (!holdsWorldKey()) await loadKeys();
  return holdsWorldKey() ? publicKey() : refuse(whyNoKey());
}
