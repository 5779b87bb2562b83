import { cpSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { ClassicLevel } from "classic-level";
import { embeddedIn, kindOf, type Source } from "../common/kinds.ts";
import type { Manifest, PackMetadata } from "../common/protocol.ts";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

export interface Pack {
  metadata: PackMetadata;
  locked: boolean;
  documents: Source[];
}

/** A system's folder, as Foundry would find it under `Data/systems`. */
export interface System {
  folder: string;
  manifest: Manifest;
  packs: Record<string, Pack>;
}

/** A file inside `folder`, or undefined for anything else. */
export function readInside(folder: string, relative: string): Buffer | undefined {
  const file = path.join(folder, path.join("/", relative));
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : undefined;
}

/** A pack stores each embedded document in a row of its own, under its ancestors' collections and ids. */
function attachChildren(rows: Map<string, Source>, type: string, source: Source, path: string, ids: string): void {
  for (const [field, childType] of embeddedIn(type)) {
    if (!source[field]) continue;
    source[field] = (source[field] as string[]).map((id) => {
      const child = rows.get(`!${path}.${field}!${ids}.${id}`);
      if (child) attachChildren(rows, childType, child, `${path}.${field}`, `${ids}.${id}`);
      return child;
    });
  }
}

async function readPack(folder: string, type: string): Promise<Source[]> {
  // LevelDB locks and rewrites a database even to read it, so it gets a copy.
  const copy = mkdtempSync(path.join(tmpdir(), "soglia-pack-"));
  try {
    cpSync(folder, copy, { recursive: true });
    const database = new ClassicLevel<string, Source>(copy, { valueEncoding: "json", createIfMissing: false });
    const rows = new Map(await database.iterator().all());
    await database.close();
    const { collection } = kindOf(type);
    const documents = [...rows].filter(([key]) => key.startsWith(`!${collection}!`)).map(([, source]) => source);
    for (const source of documents) attachChildren(rows, type, source, collection, source._id);
    return documents;
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

export async function loadSystem(folder: string): Promise<System> {
  const text = readInside(folder, "system.json");
  if (!text) throw new Error(`There is no system.json in ${folder}. Run "npm run build" first.`);
  const manifest = JSON.parse(text.toString()) as Manifest;
  const packs: Record<string, Pack> = {};
  for (const metadata of manifest.packs ?? []) {
    const documents = await readPack(path.join(folder, metadata.path ?? `packs/${metadata.name}`), metadata.type);
    packs[`${manifest.id}.${metadata.name}`] = { metadata, locked: true, documents };
  }
  return { folder, manifest, packs };
}
