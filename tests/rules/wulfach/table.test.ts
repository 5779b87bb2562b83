import { expect, test } from "vitest";
import { INTENTS, MAX_SCORE, PAIRINGS, pools, STARTING_SCORE } from "../../../src/wulfach/rules/intents.ts";
import { odds } from "../../../src/wulfach/rules/odds.ts";
import { leads, nextBlock, opposingRole } from "../../../src/wulfach/rules/table.ts";
import { WULFACH } from "../exact-odds.ts";

const day = { block: "day", day: 1, inquisitor: "ida", werewolf: "will" };
const night = { ...day, block: "night" };

test("W1 scores start at 4 and stop at 30", () => {
  expect([STARTING_SCORE, MAX_SCORE]).toEqual([4, 30]);
});

test("W1 a score of 0 still rolls one die", () => {
  expect(pools({ fear: 0, lycanthropy: 0, innocence: 5 }, "fear")).toEqual({ d6s: 1, d20s: 1 });
  expect(odds(0, 0)).toBe(odds(1, 1));
});

test("W2 night follows day, and the next dawn is a new day", () => {
  expect(nextBlock(day)).toEqual({ block: "night", day: 1 });
  expect(nextBlock(night)).toEqual({ block: "day", day: 2 });
});

test.each([
  ["the Inquisitor opposes by day", day, "pat", "inquisitor"],
  ["the Werewolf opposes by night", night, "pat", "werewolf"],
  ["the Werewolf opposes the Inquisitor by day", day, "ida", "werewolf"],
  ["the Inquisitor opposes the Werewolf by night", night, "will", "inquisitor"],
  ["the Inquisitor opposes the Werewolf by day", day, "will", "inquisitor"],
  ["an unassigned role still opposes", { ...day, inquisitor: "" }, "pat", "inquisitor"],
  ["the holder of both roles opposes their own character", { ...day, werewolf: "ida" }, "ida", "werewolf"],
])("W2 %s", (_, table, acting, role) => {
  expect(opposingRole(table, [acting])).toBe(role);
});

test("W2 role holders and GMs lead the table, and other players do not", () => {
  expect(["ida", "will", "pat"].map((id) => leads(day, { id, isGM: false }))).toEqual([true, true, false]);
  expect(leads(day, { id: "gm", isGM: true })).toBe(true);
});

test("W4 there are 35 different intents: 12, 11 and 12", () => {
  expect(PAIRINGS.map((pairing) => INTENTS[pairing].length)).toEqual([12, 11, 12]);
  expect(new Set(Object.values(INTENTS).flat()).size).toBe(35);
});

test.each([
  ["fear", 2, 3],
  ["lycanthropy", 3, 5],
  ["innocence", 5, 2],
])("W4 %s gives the d6s and the next score the d20s", (pairing, d6s, d20s) => {
  expect(pools({ fear: 2, lycanthropy: 3, innocence: 5 }, pairing)).toEqual({ d6s, d20s });
});

test.each(WULFACH)("W5 the odds of %i d6 against %i d20 are exact", (d6s, d20s, exact) => {
  expect(odds(d6s, d20s)).toBeCloseTo(exact, 12);
});

test("W5 twenty or more d6 cannot fall short", () => {
  expect([odds(20, 30), odds(30, 30)]).toEqual([1, 1]);
});
