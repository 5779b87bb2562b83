import { rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import pkg from "../../package.json";
import { DIST, fromPackage } from "../../tools/paths.ts";
import { readPack } from "./read-pack.ts";
import { copyOfSources, exec, filesIn, folderWith, npm, startNode } from "./workspace.ts";

async function tarball() {
  const sources = await copyOfSources();
  symlinkSync(fromPackage(), path.join(sources, "node_modules"), "junction");
  await npm("pack", sources);
  rmSync(path.join(sources, "node_modules"));
  return `file:${path.join(sources, `soglia-${pkg.version}.tgz`)}`;
}

async function gitUrl() {
  const cwd = await copyOfSources();
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.test", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], ["commit", "--no-verify", "-m", "Test"]])
    await exec("git", [...identity, ...args], { cwd });
  return `git+${pathToFileURL(cwd)}`;
}

describe.each([
  ["npm pack", tarball],
  ["a git URL", gitUrl],
])("installed from %s", { timeout: 90_000 }, (_, source) => {
  let home: string;
  const BIN = "node_modules/soglia/bin/soglia.js";
  const soglia = (...args: string[]) => exec(process.execPath, [BIN, ...args], { cwd: home });

  beforeAll(async () => {
    home = folderWith({ "package.json": JSON.stringify({ dependencies: { soglia: await source() } }) });
    await npm("install --prefer-offline --no-audit --no-fund", home);
  }, 600_000);

  test("the command is on npm's path", async () => {
    expect((await npm("exec --no -- soglia --version", home)).stdout.trim()).toBe(pkg.version);
  });

  test("soglia install puts the whole system in place", async () => {
    const data = folderWith({ "Data/worlds/mine/world.json": "{}" });
    const system = path.join(data, "Data/systems/soglia");
    expect((await soglia("install", data)).stdout).toContain(system);
    const unhashed = (folder: string) => filesIn(folder).filter((name) => !/^(packs|chunks)\//.test(name));
    expect(unhashed(system)).toEqual(unhashed(DIST));
    expect(await readPack(path.join(system, "packs/heroes-it"))).toHaveLength(4);
    expect(filesIn(data).filter((name) => !name.includes("/soglia/"))).toEqual(["Data/worlds/mine/world.json"]);
  });

  test("soglia play serves a table, with the options of npm start", async () => {
    const output = startNode([BIN, "play", "--port", "0", "--no-open", "--world", "saved.json"], home);
    await expect.poll(output, { timeout: 60_000 }).toContain("http://");
    const get = async (route: string) => (await fetch(new URL(route, output().match(/http:\/\/\S+/)![0]))).text();
    expect(await get("/join")).toContain("Player 4");
    expect(JSON.parse(await get("/systems/soglia/system.json")).version).toBe(pkg.version);
    expect(filesIn(home)).toContain("saved.json");
  });

  test.each([[["instal"]], [["install", "My", "Data"]], [["install", "--force"]]])(
    "soglia %j fails with a message and no stack trace",
    async (args) => {
      const failure = await soglia(...args).catch((error) => error);
      expect(failure).toMatchObject({ code: 1, stderr: expect.stringMatching(/\w/) });
      expect(failure.stderr).not.toMatch(/^\s+at /m);
    },
  );
});
