// Sealed data, and a memory of what this tab has opened: the rules and the views cannot wait for the cipher.

import { roomFor } from "../rules/secret.ts";
import { requireWorldKey } from "./keys.ts";
import { type SealedFor, sealTo, unseal } from "./seal.ts";

/** For each subject: what is stored, what is on its way, and a write or two that failed. */
const KEPT = 4;

const opened = new Map<string, { sealed: string; data: unknown }[]>();

export function rememberData(sealed: string, sealedFor: SealedFor, data: unknown): void {
  const subject = sealedFor.join(" ");
  opened.set(subject, [...(opened.get(subject) ?? []), { sealed, data }].slice(-KEPT));
}

/** What a ciphertext holds, if this tab has sealed or opened it. */
export function knownData(sealed: string, sealedFor: SealedFor): unknown {
  return opened.get(sealedFor.join(" "))?.find((entry) => entry.sealed === sealed)?.data;
}

export function sealDataTo(key: string, data: unknown, sealedFor: SealedFor): Promise<string> {
  return sealTo(key, JSON.stringify(data), sealedFor, roomFor(data));
}

/** For the referee, which seals only what it can open again. */
export async function sealData(data: unknown, sealedFor: SealedFor): Promise<string> {
  const sealed = await sealDataTo(await requireWorldKey(), data, sealedFor);
  rememberData(sealed, sealedFor, JSON.parse(JSON.stringify(data)));
  return sealed;
}

export async function openData(sealed: string, sealedFor: SealedFor): Promise<unknown> {
  if (knownData(sealed, sealedFor) === undefined)
    rememberData(sealed, sealedFor, JSON.parse(await unseal(sealed, ...sealedFor)));
  return knownData(sealed, sealedFor);
}
