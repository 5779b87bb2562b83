import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { build } from "vite";
import { onTestFinished } from "vitest";
import { DIST } from "../../sandbox/server/system.ts";
import { ROOT } from "../../tools/paths.ts";

/** A copy of the build for one test, with a passage replaced in the source file whose path ends so. Gives its folder. */
export async function patchedBuild(file: string, passage: string, replacement: string): Promise<string> {
  const outDir = mkdtempSync(path.join(tmpdir(), "soglia-patched-"));
  onTestFinished(() => rmSync(outDir, { recursive: true, force: true }));
  cpSync(DIST, outDir, { recursive: true });
  let patched = false;
  const transform = (code: string, id: string) => {
    if (!id.endsWith(`/${file}`) || !code.includes(passage)) return null;
    patched = true;
    return code.replace(passage, () => replacement);
  };
  await build({
    root: ROOT,
    plugins: [{ name: "patch", enforce: "pre", transform }],
    build: { outDir, sourcemap: false },
  });
  if (!patched) throw new Error(`${file} no longer contains: ${passage}`);
  return outDir;
}
