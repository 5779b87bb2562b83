// The cipher would take most of a seed's time, and has tests of its own. Here a "sealed" text only names its key and its
// purpose, which also lets the checks read hidden draws.

import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

const PLAIN_CIPHER = `
const encode = (text) => encodeURIComponent(text).replaceAll(".", "%2E");
export async function newKeyPair() {
  const key = foundry.utils.randomID(43) + "=";
  return { publicKey: key, privateKey: key };
}
export async function encrypt(publicKey, text, context) {
  return encode(publicKey + context) + "." + encode(text.trimEnd());
}
export async function decrypt(pair, sealed, context) {
  const [sealedFor, text] = sealed.split(".");
  if (sealedFor !== encode(pair.privateKey + context)) throw new Error("It is sealed for something else.");
  return decodeURIComponent(text);
}`;

/** A copy of a build for one test, with the plain cipher. Gives its folder. */
export function withPlainCipher(build: string): string {
  const folder = mkdtempSync(path.join(tmpdir(), "soglia-plain-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  cpSync(build, folder, { recursive: true });
  const chunks = path.join(folder, "chunks");
  for (const file of readdirSync(chunks).filter((name) => /^cipher.*\.js$/.test(name)))
    writeFileSync(path.join(chunks, file), PLAIN_CIPHER);
  return folder;
}

/** A full stop ends the text. */
function read(sealed: string): any {
  return JSON.parse(decodeURIComponent(sealed.split(".").at(-1)!).slice(0, -1));
}

/** A card's `system`, as whoever may see it reads it. */
export function opened(system: any): any {
  if (!system.sealed) return system;
  const { state, steps } = read(system.sealed);
  return { ...system, ...state, steps: system.steps.map((step: any, at: number) => ({ ...step, ...steps[at] })) };
}

/** Each face-down card of the world's deck, with the id of the check that drew it. */
export function faceDownIn({ cards }: any): [card: string, check: string][] {
  const sealed = cards[0]?.flags.soglia.faceDown?.sealed;
  return Object.entries<string>(sealed ? read(sealed) : {}).filter(([, check]) => check);
}
