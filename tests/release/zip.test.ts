import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import pkg from "../../package.json";
import { DIST, fromRoot } from "../../tools/paths.ts";
import { writeRelease } from "../../tools/release/archive.ts";
import { readPack } from "./read-pack.ts";
import { unpackedRelease } from "./unpacked-release.ts";
import { filesIn, folderWith } from "./workspace.ts";

const REPOSITORY = "https://example.test/owner/soglia";
const COUNTS = { villagers: 4, innocences: 20, townsfolk: 8, heroes: 4, powers: 20, npcs: 6, rules: 2 };

const read = (...parts: string[]) => readFileSync(path.join(...parts), "utf8");

describe("the unpacked zip", () => {
  const { release, system } = unpackedRelease({ repository: `${REPOSITORY}.git`, tag: `v${pkg.version}` });
  const manifest = JSON.parse(read(system, "system.json"));
  const files = filesIn(system);
  const scripts = files.flatMap((name) => (name.endsWith(".js") ? read(system, name) : [])).join("\n");

  test("has the published manifest, whose version and addresses agree", () => {
    expect(filesIn(release)).toEqual(["soglia.zip", "system.json"]);
    expect(read(release, "system.json")).toBe(read(system, "system.json"));
    expect(manifest).toMatchObject({
      id: "soglia",
      version: pkg.version,
      manifest: `${REPOSITORY}/releases/latest/download/system.json`,
      download: `${REPOSITORY}/releases/download/v${pkg.version}/soglia.zip`,
    });
  });

  test("has every file that the manifest, the styles and the script name", () => {
    const named = [
      manifest.license,
      manifest.readme,
      ...[manifest.background, manifest.media[0].thumbnail].map((url) => url.replace("systems/soglia/", "")),
      ...manifest.esmodules,
      ...manifest.styles.map((style: any) => style.src),
      ...manifest.languages.map((language: any) => language.path),
      ...(read(system, "soglia.css").match(/(?<=url\("?)(?!"?data:)[\w/.-]+(?="?\))/g) ?? []),
      ...(scripts.match(/(chunks|templates|art|cards)\/[\w/.-]+\.(js|hbs|svg)\b/g) ?? []),
    ];
    expect(named.filter((name) => !files.includes(name))).toEqual([]);
  });

  test("keeps the names of the roll and sheet classes, which Foundry stores", () => {
    const source = filesIn(fromRoot("src")).map((name) => read(fromRoot("src"), name));
    const classes = source.join("").match(/(?<=export class )\w+(Roll|Sheet)\b/g)!;
    expect(scripts.match(/(?<=class )\w+|\w+(?==class)/g)).toEqual(expect.arrayContaining(classes));
  });

  test("has 54 card faces and a back, each complete in itself", () => {
    const cards = files.filter((name) => name.startsWith("cards/"));
    expect(cards).toHaveLength(55);
    for (const card of cards) {
      const svg = read(system, card);
      expect(svg.match(/(?<= id=")[^"]+/g), card).toEqual(expect.arrayContaining(svg.match(/(?<=href="#)[^"]+/g)!));
    }
  });

  test("has packs that open with the right counts, in folders, with the NPCs hidden", async () => {
    const counts: Record<string, number> = {};
    for (const pack of manifest.packs) counts[pack.name] = (await readPack(path.join(system, pack.path))).length;
    const expected = ["en", "it"].flatMap((lang) => Object.entries(COUNTS).map(([kind, n]) => [`${kind}-${lang}`, n]));
    expect(counts).toEqual(Object.fromEntries(expected));
    expect(manifest.packFolders.flatMap((folder: any) => folder.packs)).toEqual(Object.keys(counts));
    const hidden = manifest.packs.filter((pack: any) => pack.ownership.PLAYER === "NONE");
    expect(hidden.map((pack: any) => pack.name)).toEqual(["npcs-en", "npcs-it"]);
  }, 30_000);

  test("credits the fonts, icons and cards, and says that it is unofficial", () => {
    const credits = read(system, "CREDITS.md");
    expect(manifest.description).toContain("unofficial");
    expect(credits).toMatch(/unofficial.*SVG-cards.*creativecommons.org\/licenses\/by\/3.0/s);
    expect(read(system, "licenses/svg-cards.txt")).toContain("LESSER GENERAL PUBLIC LICENSE");
    const families = files.flatMap((name) => name.match(/(?<=^fonts\/).+(?=-\d{3})/) ?? []);
    expect(families).not.toEqual([]);
    for (const family of families) {
      expect(read(system, `licenses/${family}.txt`)).toContain("SIL Open Font License");
      expect(credits.toLowerCase()).toContain(family.replaceAll("-", " "));
    }
  });

  test("holds nothing of the sandbox or the tools", () => {
    expect(files.filter((name) => /sandbox|node_modules|\.ts$/.test(name))).toEqual([]);
  });
});

test("without a repository the manifest has no address", () => {
  const release = folderWith();
  writeRelease(DIST, release, { repository: "" });
  expect(read(release, "system.json")).not.toContain("://");
});

test.each([
  [{ tag: "v999.0.0" }, `needs "v${pkg.version}"`],
  [{ tag: "" }, `needs "v${pkg.version}"`],
  [{ repository: "owner/soglia" }, "web address"],
])("%o stops the release", (options, reason) => {
  const release = folderWith();
  expect(() => writeRelease(DIST, release, options)).toThrow(reason);
  expect(filesIn(release)).toEqual([]);
});
