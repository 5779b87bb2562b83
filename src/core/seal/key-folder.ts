// The private key lives outside every document, in a randomly named file that only those who can list its folder find.

import * as v from "valibot";
import type { KeyPair } from "./cipher.ts";
import { keyRecord } from "./key-record.ts";

export const keyPairInput = v.object({ publicKey: v.string(), privateKey: v.string() });

/** A move can wait for a key, so a host that hangs must not be waited for long. */
const FETCH_MS = 5000;
const FOLDER_NAME = "soglia-keys";

const files = (): typeof foundry.applications.apps.FilePicker => foundry.applications.apps.FilePicker.implementation;
const worldFolder = (): string => `worlds/${game.world.id}`;
const folder = (): string => `${worldFolder()}/${FOLDER_NAME}`;

/** The Forge puts uploads in the uploader's Assets Library, which other users cannot list and a world's export lacks. */
export function isOnTheForge(): boolean {
  return foundry.utils.getProperty(globalThis, "ForgeVTT.usingTheForge") === true;
}

export function isKeptByAnother(): boolean {
  return isOnTheForge() && keyRecord().keeper !== game.user.id;
}

/** The folder's files, or null if they cannot be known. Foundry fails alike for a folder that is absent or forbidden. */
async function listFolder(): Promise<string[] | null> {
  try {
    return (await files().browse("data", folder())).files;
  } catch {
    const parent = await files()
      .browse("data", worldFolder())
      .catch(() => null);
    return parent && !parent.dirs.some((path) => path.includes(FOLDER_NAME)) ? [] : null;
  }
}

/** What a file holds: null if it is not JSON, and undefined if it could not be fetched. */
function fetchFile(path: string): Promise<unknown> {
  return foundry.utils
    .fetchJsonWithTimeout(path, { cache: "no-store" }, { timeoutMs: FETCH_MS })
    .catch((error: unknown) => (String(error).startsWith("SyntaxError") ? null : undefined));
}

/** Every key in the folder. `complete` says that a key which is not among them is really gone. */
export async function readKeyFolder(): Promise<{ keys: KeyPair[]; complete: boolean }> {
  const paths = await listFolder();
  // Hosting services rewrite paths, so each is fetched just as it is listed.
  const contents = await Promise.all((paths ?? []).map(fetchFile));
  return {
    keys: contents.filter((content) => v.is(keyPairInput, content)),
    complete: paths !== null && !contents.includes(undefined) && !isKeptByAnother(),
  };
}

/** Turns privacy mode on for the folder, and says whether the server confirms it. The Forge says so of any folder. */
export async function hideKeyFolder(): Promise<boolean> {
  if (isOnTheForge()) return false;
  try {
    await files().configurePath("data", folder(), { private: true } as object);
    return (await files().browse("data", folder())).private;
  } catch {
    return false;
  }
}

/** The players who could list the folder if it were not private. */
export function playersWhoBrowse(): User[] {
  return isOnTheForge() ? [] : game.users.filter((user) => !user.isGM && user.can("FILES_BROWSE"));
}

/** Adds a key to the folder, and says whether it could be read back. Earlier files stay. */
export async function storeKey(pair: KeyPair): Promise<boolean> {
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
  return (await readKeyFolder()).keys.some((key) => key.privateKey === pair.privateKey);
}
