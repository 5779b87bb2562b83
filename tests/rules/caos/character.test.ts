import { expect, test } from "vitest";
import { buildWarnings, isGlass, pointsSpent, usesOf } from "../../../src/caos/rules/character.ts";
import { refusalOf } from "../world.ts";
import { City, GM, power, score } from "./city.ts";

const hero = (ada) => new City({ ada }).character("ada");
const major = (cost) => power("big", { cost });
const minor = (cost) => power("small", { cost, rank: "minor" });

test("C8 a check uses the current value, and spends no PP", () => {
  const city = new City({ ada: { pp: score(3, 9) } });
  expect(city.check("5H", { stat: "pp" })).toMatchObject({ score: 3, total: 8 });
  expect(city.character("ada").pp).toEqual(score(3, 9));
});

test("C10 points go one for one on base values and powers", () => {
  expect(pointsSpent(hero({ pf: score(1, 20) }))).toBe(50);
});

test.each([
  ["a major power of 15", [major(15)], []],
  ["a major power of 30", [major(30)], []],
  ["two minor powers", [minor(5), minor(15)], []],
  ["a major power of 14", [major(14)], ["powerCost"]],
  ["a major power of 31", [major(31)], ["overBudget", "powerCost"]],
  ["a minor power of 16", [minor(5), minor(16)], ["powerCost"]],
  ["no power", [], ["powerCount"]],
  ["a major and a minor power", [major(15), minor(5)], ["powerCount"]],
  ["four powers", [5, 5, 5, 5].map(minor), ["powerCount", "tooManyPowers"]],
  ["no side effect", [power("big", { sideEffect: "" })], ["noSideEffect"]],
])("C10 the warnings for 20 points of scores and %s", (_, powers, warnings) => {
  expect(buildWarnings(hero({ pf: score(12), pp: score(0), powers }))).toEqual(warnings);
});

test("C10 a hero who breaks the limits still plays", () => {
  const city = new City({ ada: { powers: [major(50)] } });
  expect(city.check("9H", { power: "big" }).success).toBe(true);
});

test.each(["pf", "pp", "agi"])("C11 a base %s under 5 makes a glass character, and a current one does not", (stat) => {
  expect([score(4), score(5), score(1, 5)].map((value) => isGlass(hero({ [stat]: value })))).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  ["a success", "9H", 6],
  ["an Ace", "AH", 6],
  ["a failure", "2H", 8],
])("C16 a power's loss follows its side effect: %s with %s leaves AGI at %i", (_, card, agi) => {
  const city = new City();
  expect(city.check(card, { power: "time" })).toMatchObject({ score: 8, power: { sideEffect: "Hiccups" } });
  expect(city.character("ada").agi).toEqual(score(agi, 8));
});

test("C16 a loss of PF, PP or AGI stops at 0", () => {
  const city = new City({ ada: { powers: [power("time", { loss: { pf: 1, pp: 2, agi: 30 } })] } });
  city.check("9H", { power: "time" });
  expect(city.character("ada")).toMatchObject({ pf: { value: 19 }, pp: { value: 5 }, agi: { value: 0 } });
});

test("C16 a power with no side effect cannot be used, even by a GM", () => {
  const city = new City({ ada: { powers: [power("time", { sideEffect: " " })] } });
  expect(refusalOf(() => city.declare({ power: "time", byGM: true }))).toBe("noSideEffect");
});

test("C17 a power has one use for every 5 points, rounded down, and at least one", () => {
  expect([1, 5, 9, 10, 29, 50].map(usesOf)).toEqual([1, 1, 1, 2, 5, 10]);
});

test("C17 a use is spent on the attempt, even a failed one, and never twice by two waiting checks", () => {
  const city = new City({ ada: { powers: [power("time", { cost: 5 })] } }).declare({ power: "time" });
  expect(city.check("2H", { power: "time" }).success).toBe(false);
  expect(refusalOf(() => city.move("draw", GM, city.stacked("9H"), city.cards[0]))).toBe("noUses");
  expect(refusalOf(() => city.declare({ power: "time" }))).toBe("noUses");
});

test("C17 a check whose power has been deleted draws nothing, and can be withdrawn", () => {
  const city = new City().declare({ power: "time" });
  city.world.ada.system.powers = [];
  expect(refusalOf(() => city.move("draw"))).toBe("noSuchPower");
  expect(city.move("withdraw")).toMatchObject({ phase: "done", card: null });
});
