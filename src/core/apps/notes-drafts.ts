// Private notes that the server does not have yet, kept in this browser. Sealing takes a moment that a reload may not
// leave, so a draft is first put in the clear in the tab's own storage, and moves once it is sealed.

import * as v from "valibot";
import { isKeyMissing, publicKey } from "../seal/key-record.ts";
import { sealTo, unseal } from "../seal/seal.ts";

/** What was typed, and the stored text that it started from. */
export type NotesDraft = { base: string; text: string };

const PURPOSE = "draft";
const draftInput = v.pipe(v.string(), v.parseJson(), v.object({ base: v.string(), text: v.string() }));

/** A browser's storage is shared by every world and user on the server. */
function prefix(): string {
  return `soglia.notes.${game.world.id}.${game.user.id}.`;
}

export async function keepDraft(uuid: string, draft: NotesDraft): Promise<void> {
  const [key, json] = [prefix() + uuid, JSON.stringify(draft)];
  sessionStorage.setItem(key, json);
  if (!publicKey() || isKeyMissing()) return;
  const sealed = await sealTo(publicKey(), json, [PURPOSE, uuid]);
  if (sessionStorage.getItem(key) !== json) return;
  localStorage.setItem(key, sealed);
  sessionStorage.removeItem(key);
}

export function forgetDraft(uuid: string): void {
  for (const storage of [sessionStorage, localStorage]) storage.removeItem(prefix() + uuid);
}

export async function keptDraft(uuid: string): Promise<NotesDraft> {
  const key = prefix() + uuid;
  const json = sessionStorage.getItem(key) ?? (await unseal(localStorage.getItem(key) ?? "", PURPOSE, uuid));
  return v.parse(draftInput, json);
}

/** The UUIDs of the actors for which this user has a draft. */
export function actorsWithDrafts(): string[] {
  const keys = new Set([...Object.keys(sessionStorage), ...Object.keys(localStorage)]);
  return [...keys].filter((key) => key.startsWith(prefix())).map((key) => key.slice(prefix().length));
}
