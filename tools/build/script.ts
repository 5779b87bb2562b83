import { rmSync } from "node:fs";
import { build } from "vite";
import { ROOT } from "../paths.ts";
import type { Output } from "./output.ts";

export async function buildScript(out: Output): Promise<void> {
  rmSync(out.path("chunks"), { recursive: true, force: true });
  await build({ root: ROOT, build: { outDir: out.folder } });
}
