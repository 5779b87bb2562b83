// A copy of the world's keys, as a file on the GM's own computer.

import * as v from "valibot";
import { refuse } from "../rules/refusal.ts";
import type { KeyPair } from "./cipher.ts";
import { reviewKeys } from "./key-care.ts";
import { keyPairInput, storeKey } from "./key-folder.ts";
import { amendKeyRecord, nameOfKey } from "./key-record.ts";
import { heldKeys, keyNamed, loadKeys, requireWorldKey } from "./keys.ts";
import { openWith, sealTo } from "./seal.ts";

/** A download, or one file from the key folder of a world's backup. */
const backupInput = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.union([v.object({ keys: v.pipe(v.array(keyPairInput), v.nonEmpty()) }), keyPairInput]),
);

/** Earlier keys go along, since older texts need them. */
export async function downloadKeys(): Promise<void> {
  await requireWorldKey();
  const backup = JSON.stringify({ world: game.world.id, keys: heldKeys() }, null, 2);
  foundry.utils.saveDataToFile(backup, "application/json", `soglia-key-${game.world.id}.json`);
  await amendKeyRecord({ reminded: true });
}

async function checkHalvesMatch(key: KeyPair): Promise<void> {
  await sealTo(key.publicKey, "", ["trial", ""])
    .then((sealed) => openWith(key, sealed, ["trial", ""]))
    .catch(() => refuse("keyFile"));
}

/** Adds a backup's keys to the world's, and gives how many were new. None is ever replaced. */
export async function restoreKeys(json: string): Promise<number> {
  const parsed = v.safeParse(backupInput, json);
  if (!parsed.success) refuse("keyFile");
  const keys = "keys" in parsed.output ? parsed.output.keys : [parsed.output];
  await Promise.all(keys.map(checkHalvesMatch));
  await loadKeys();
  const added = keys.filter((key) => !keyNamed(nameOfKey(key.publicKey)));
  for (const key of added) if (!(await storeKey(key))) refuse("keyUpload");
  await reviewKeys();
  return added.length;
}
