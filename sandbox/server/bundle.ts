import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** Bundles an entry of `sandbox/client` in memory. Its exports land on the global `sandbox`. */
export async function bundleClient(entry: "browser" | "boot"): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../client/${entry}.ts`, import.meta.url))],
    bundle: true,
    write: false,
    format: "iife",
    globalName: "sandbox",
    target: "es2023",
    keepNames: true,
    banner: { js: '"use strict";' },
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
  });
  return outputFiles.map(({ text }) => text).join("");
}
