import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isPlain } from "../common/objects.ts";
import { createWorld, type WorldData } from "./world.ts";

/** The world saved in `file`, or undefined if there is no such file yet. Any other file is refused, and left alone. */
export function readWorld(file: string): WorldData | undefined {
  if (!existsSync(file)) return undefined;
  try {
    const saved = JSON.parse(readFileSync(file, "utf8")) as Partial<WorldData>;
    if (!isPlain(saved.documents)) throw new Error("it has no documents");
    return createWorld(saved);
  } catch (cause) {
    throw new Error(`${file} is not a saved world (${(cause as Error).message}).`, { cause });
  }
}

/** Writes beside the file and renames, so that an interruption leaves the previous save whole. */
export function writeWorld(file: string, world: WorldData): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(`${file}.tmp`, JSON.stringify(world));
  renameSync(`${file}.tmp`, file);
}
