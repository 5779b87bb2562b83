import { existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { fromRoot } from "../../tools/paths.ts";
import { exec, folderWith, npm } from "./workspace.ts";

vi.setConfig({ testTimeout: 120_000 });

const installMissing = async (cwd: string) =>
  (await exec(process.execPath, [fromRoot("tools/install-missing.js")], { cwd })).stdout;

async function freshClone() {
  const clone = folderWith({
    "package.json": JSON.stringify({ devDependencies: { part: "file:part" } }),
    "part/package.json": JSON.stringify({ name: "part", version: "1.0.0" }),
  });
  await npm("install --package-lock-only --no-audit", clone);
  return clone;
}

test("a fresh clone is installed once", async () => {
  const clone = await freshClone();
  expect(await installMissing(clone)).toContain("Installing");
  expect(existsSync(path.join(clone, "node_modules/part"))).toBe(true);
  expect(await installMissing(clone)).toBe("");
});

test("a linked node_modules is left alone", async () => {
  const [clone, shared] = [await freshClone(), folderWith({ "theirs.js": "" })];
  symlinkSync(shared, path.join(clone, "node_modules"), "junction");
  expect(await installMissing(clone)).toBe("");
  expect(existsSync(path.join(shared, "theirs.js"))).toBe(true);
});
