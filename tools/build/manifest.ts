import pkg from "../../package.json" with { type: "json" };
import base from "../../system.json" with { type: "json" };
import { PACK_MANIFEST } from "../packs/catalogue.ts";
import type { Output } from "./output.ts";

export function buildManifest(out: Output): void {
  const manifest = { ...base, version: pkg.version, ...PACK_MANIFEST };
  out.write("system.json", `${JSON.stringify(manifest, null, 2)}\n`);
}
