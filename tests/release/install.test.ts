import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { usualDataFolder } from "../../tools/release/data-folder.ts";
import { installSystem } from "../../tools/release/install.ts";
import { filesIn, folderWith } from "./workspace.ts";

const system = folderWith({ "system.json": "new" });

test("installing replaces the old version and touches nothing else", () => {
  const others = { "Config/options.json": "", "Data/systems/other/system.json": "", "Data/worlds/w/world.json": "" };
  const data = folderWith({ ...others, "Data/systems/soglia/system.json": "old", "Data/systems/soglia/stale.js": "" });
  const target = installSystem(system, data);
  expect(filesIn(data)).toEqual([...Object.keys(others), "Data/systems/soglia/system.json"].sort());
  expect(readdirSync(path.dirname(target))).toEqual(["other", "soglia"]);
  expect(readFileSync(path.join(target, "system.json"), "utf8")).toBe("new");
});

test("a link is replaced, and what it pointed at is kept", () => {
  const [data, elsewhere] = [folderWith(), folderWith({ "mine.txt": "" })];
  mkdirSync(path.join(data, "Data/systems"), { recursive: true });
  symlinkSync(elsewhere, path.join(data, "Data/systems/soglia"), "junction");
  expect(filesIn(installSystem(system, data))).toEqual(["system.json"]);
  expect(filesIn(elsewhere)).toEqual(["mine.txt"]);
});

test.each([
  ["over a checkout", system, { "Data/systems/soglia/.git/HEAD": "" }, "source code"],
  ["into the Data folder itself", system, { "systems/a": "", "worlds/a": "" }, "the folder that holds it"],
  ["before building", folderWith(), { "Data/systems/soglia/system.json": "" }, "npm run build"],
])("installing %s is refused and changes nothing", (_, source, files, reason) => {
  const data = folderWith(files);
  expect(() => installSystem(source, data)).toThrow(reason);
  expect(filesIn(data)).toEqual(Object.keys(files));
});

test("the usual data folder is the one that Foundry documents for each system", () => {
  const home = folderWith({ "FoundryVTT/Data/a": "" });
  const both = folderWith({ "FoundryVTT/Data/a": "", ".local/share/FoundryVTT/Data/a": "" });
  expect(usualDataFolder("win32", home, { LOCALAPPDATA: "local" })).toBe(path.join("local", "FoundryVTT"));
  expect(usualDataFolder("darwin", home)).toBe(path.join(home, "Library/Application Support/FoundryVTT"));
  expect(usualDataFolder("linux", home)).toBe(path.join(home, "FoundryVTT"));
  expect(usualDataFolder("linux", both)).toBe(path.join(both, ".local/share/FoundryVTT"));
});
