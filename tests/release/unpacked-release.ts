import { readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { DIST } from "../../tools/paths.ts";
import { type ReleaseOptions, writeRelease } from "../../tools/release/archive.ts";
import { folderWith } from "./workspace.ts";

/** Packages dist/ and unzips it, as Foundry's installer would. */
export function unpackedRelease(options?: ReleaseOptions) {
  const release = folderWith();
  writeRelease(DIST, release, options);
  return { release, system: folderWith(unzipSync(readFileSync(path.join(release, "soglia.zip")))) };
}
