import pkg from "../../package.json" with { type: "json" };
import base from "../../system.json" with { type: "json" };
import type { Output } from "./output.ts";

export function buildManifest(out: Output): void {
  const manifest = { ...base, version: pkg.version };
  out.write("system.json", `${JSON.stringify(manifest, null, 2)}\n`);
}
