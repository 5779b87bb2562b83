import { existsSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { DIST } from "../../tools/paths.ts";
import { readPack } from "./read-pack.ts";

const open = (name: string) => readPack(path.join(DIST, "packs", name));
const numbered = (letter: string, count: number) => Array.from({ length: count }, (_, i) => `${letter}${i + 1}`);
const rulesText = (journal: any) => journal.pages.map((page: any) => page.text.content).join("");

describe.each(["en", "it"])("the packs in %s", (lang) => {
  test("villagers have qualities and three fresh innocences with blank backs", async () => {
    const villagers = await open(`villagers-${lang}`);
    expect(villagers).toHaveLength(4);
    for (const { system, items, prototypeToken } of villagers) {
      expect([3, 4]).toContain(system.qualities.length);
      const fresh = { type: "innocence", system: { tokens: 0, state: "intact", dice: 0, contrappasso: "" } };
      expect(items).toMatchObject([fresh, fresh, fresh]);
      expect(prototypeToken).toMatchObject({ actorLink: true, disposition: 1, bar1: { attribute: null } });
    }
  });

  test("townsfolk have no scores, and linked, neutral tokens (W20)", async () => {
    const townsfolk = await open(`townsfolk-${lang}`);
    expect(townsfolk.map(({ system }) => Object.keys(system))).toEqual(Array(8).fill(["status", "notes"]));
    for (const { prototypeToken } of townsfolk)
      expect(prototypeToken).toMatchObject({ actorLink: true, disposition: 0 });
  });

  test("heroes are legal 50-point builds, and one is glass (C10, C11)", async () => {
    const heroes = await open(`heroes-${lang}`);
    const scores = ({ system }: any) => [system.pf.max, system.pp.max, system.agi.max];
    expect(heroes).toHaveLength(4);
    for (const hero of heroes) {
      const powers = hero.items.map((item: any) => item.system);
      expect([...scores(hero), ...powers.map((power: any) => power.cost)].reduce((a, b) => a + b)).toBe(50);
      expect([["major"], ["minor", "minor"]]).toContainEqual(powers.map((power: any) => power.rank));
      expect(hero.prototypeToken).toMatchObject({ actorLink: true, disposition: 1, bar1: { attribute: "pf" } });
    }
    expect(heroes.filter((hero) => Math.min(...scores(hero)) < 5)).toHaveLength(1);
  });

  test("powers cost what their rank allows, and have a side effect (C10, C16)", async () => {
    const powers = await open(`powers-${lang}`);
    expect(powers).toHaveLength(20);
    for (const { system } of powers) {
      expect(system.cost).toBeGreaterThanOrEqual(system.rank === "major" ? 15 : 5);
      expect(system.cost).toBeLessThanOrEqual(system.rank === "major" ? 30 : 15);
      expect(system.sideEffect).toMatch(/\w/);
      expect(Object.keys(system.loss)).toEqual(["pf", "pp", "agi"]);
    }
  });

  test("NPCs have a flat bonus and unlinked tokens", async () => {
    const npc = { type: "npc", system: { bonus: 8 }, prototypeToken: { actorLink: false, bar1: { attribute: "pf" } } };
    expect(await open(`npcs-${lang}`)).toMatchObject(Array(6).fill(npc));
  });

  test("the journals state every numbered rule, in order", async () => {
    const numbers = (await open(`rules-${lang}`)).map((journal) => rulesText(journal).match(/(?<=<strong>)[WC]\d+/g));
    expect(numbers.sort()).toEqual([numbered("C", 26), numbered("W", 20)]);
  });
});

test.each(["villagers", "townsfolk", "innocences", "heroes", "powers", "npcs"])(
  "%s share ids and pictures across languages, but not text",
  async (kind) => {
    const [english, italian] = [await open(`${kind}-en`), await open(`${kind}-it`)];
    for (const document of english) {
      const twin = italian.find(({ _id }) => _id === document._id);
      expect(document._id).toMatch(/^[a-zA-Z0-9]{16}$/);
      expect(twin.img).toBe(document.img);
      expect(twin.system.notes).not.toBe(document.system.notes);
      expect(existsSync(document.img.replace("systems/soglia", DIST)), document.img).toBe(true);
    }
  },
);

test("both languages mark the same rulings and settings as ours", async () => {
  const marks = async (lang: string, ruling: string, setting: string) =>
    (await open(`rules-${lang}`)).map((journal) =>
      rulesText(journal)
        .split(/<strong>[WC]\d+/)
        .map((rule: string) => [rule.includes(ruling), rule.includes(setting)]),
    );
  const english = await marks("en", "Our ruling", "Our setting");
  expect(english.flat()).toContainEqual([true, true]);
  expect(await marks("it", "Nostra decisione", "Nostra impostazione")).toEqual(english);
});
