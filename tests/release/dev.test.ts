import { appendFileSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { fromPackage } from "../../tools/paths.ts";
import { copyOfSources, folderWith, startNode } from "./workspace.ts";

const PATIENT = { timeout: 60_000 };

test("dev mode rebuilds what changed into the data folder, and outlives a mistake", async () => {
  const [sources, data] = [await copyOfSources(), folderWith()];
  const source = (name: string) => path.join(sources, name);
  const built = (name: string) => path.join(data, "Data/systems/soglia", name);
  const text = (name: string) => () => readFileSync(built(name), "utf8");
  symlinkSync(fromPackage(), source("node_modules"), "junction");
  const output = startNode(["--import", "tsx", "tools/dev.ts", data], sources);
  await expect.poll(output, PATIENT).toContain("Watching");
  const packWritten = statSync(built("packs/heroes-en/CURRENT")).mtimeMs;

  writeFileSync(source("templates/new.hbs"), "icons/no-such-glyph.svg");
  await expect.poll(output, PATIENT).toContain('no icon named "no-such-glyph"');

  writeFileSync(source("templates/new.hbs"), "icons/acorn.svg");
  appendFileSync(source("styles/main.css"), ".just-added { color: red }");
  appendFileSync(source("src/main.ts"), '\nconsole.log("just added");');
  await expect.poll(text("icons/acorn.svg"), PATIENT).toContain("<path");
  await expect.poll(text("templates/new.hbs"), PATIENT).toContain("acorn");
  await expect.poll(text("soglia.css"), PATIENT).toContain(".just-added");
  await expect.poll(text("soglia.js"), PATIENT).toContain("just added");
  expect(statSync(built("packs/heroes-en/CURRENT")).mtimeMs).toBe(packWritten);
}, 240_000);
