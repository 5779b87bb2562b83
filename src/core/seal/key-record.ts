// What the world says of its keys, which every browser can read. The referee keeps it up to date.

import { worldSetting } from "../foundry/settings.ts";

export interface KeyRecord {
  /** The names of the keys that the world has. Null until a GM has looked. */
  held: string[] | null;
  /** Texts of format 1 name no key, and were sealed to this one. */
  first: string;
  /** The id of the GM who stored the key. On The Forge nobody else can find it. */
  keeper: string;
  /** A GM has downloaded the key, or has been asked to and declined. */
  reminded: boolean;
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "soglia.keys": Partial<KeyRecord>;
  }
}

/** Enough of a public key to tell it from the world's others. */
const NAME_LENGTH = 8;

export function registerKeyRecord(): void {
  game.settings.register("soglia", "keys", { ...worldSetting(), type: Object, default: {} });
}

export function keyRecord(): KeyRecord {
  return { held: null, first: "", keeper: "", reminded: false, ...game.settings.get("soglia", "keys") };
}

export async function amendKeyRecord(changes: Partial<KeyRecord>): Promise<void> {
  const amended = { ...keyRecord(), ...changes };
  if (JSON.stringify(amended) !== JSON.stringify(keyRecord())) await game.settings.set("soglia", "keys", amended);
}

/** The key that new texts are sealed to, or "" before a GM's first launch. */
export function publicKey(): string {
  return game.settings.get("soglia", "publicKey");
}

export function nameOfKey(key: string): string {
  return key.slice(0, NAME_LENGTH);
}

/** A ciphertext is `name.secret.text`, or `secret.text` in format 1. */
export function partsOf(sealed: string): { name: string | undefined; body: string } {
  const parts = sealed.split(".");
  return { name: parts.at(-3), body: parts.slice(-2).join(".") };
}

function isHeld(name: string): boolean {
  return keyRecord().held?.includes(name) ?? true;
}

export function isKeyMissing(): boolean {
  return Boolean(publicKey()) && !isHeld(nameOfKey(publicKey()));
}

/** Whether a text was sealed to a key that this world does not have. It opens again if the key is restored. */
export function isLost(sealed: string): boolean {
  return !isHeld(partsOf(sealed).name ?? keyRecord().first);
}
