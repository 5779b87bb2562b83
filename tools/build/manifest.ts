import { readFileSync } from "node:fs";
import { PACK_MANIFEST } from "../packs/catalogue.ts";
import { fromRoot } from "../paths.ts";
import type { Output } from "./output.ts";

const read = (name: string) => JSON.parse(readFileSync(fromRoot(name), "utf8"));

export function buildManifest(out: Output): void {
  const manifest = { ...read("system.json"), version: read("package.json").version, ...PACK_MANIFEST };
  out.write("system.json", `${JSON.stringify(manifest, null, 2)}\n`);
}
