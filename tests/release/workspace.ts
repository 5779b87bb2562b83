import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { afterAll, onTestFinished } from "vitest";
import { ROOT } from "../../tools/paths.ts";

// npm passes its own state to scripts, and a user's shell would have none of it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(INIT_CWD|NODE_ENV|NODE_OPTIONS|npm_config_(local_prefix|node_options))$/.test(name),
  ),
);

export const exec = promisify(execFile);
export const npm = (command: string, cwd: string, extra = {}) =>
  exec(`npm ${command}`, { cwd, env: { ...env, ...extra }, shell: true });

const scratch = mkdtempSync(path.join(tmpdir(), "soglia-test-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }), 120_000);

/** A new folder that holds the given files, and lasts until the test file ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(path.join(scratch, "with space-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

export const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, "/"))
    .sort();

/** The sources as they are now, with nothing built or installed, so that a test can build without disturbing dist/. */
export async function copyOfSources() {
  const copy = folderWith();
  const { stdout } = await exec("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: ROOT });
  for (const name of stdout.split("\0"))
    if (name && existsSync(path.join(ROOT, name))) cpSync(path.join(ROOT, name), path.join(copy, name));
  return copy;
}

/** Starts Node for the rest of the test, and gives a function that reads what it has printed. */
export function startNode(args: string[], cwd: string) {
  const child = spawn(process.execPath, args, { cwd, env });
  const closed = once(child, "close");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  return () => output;
}
