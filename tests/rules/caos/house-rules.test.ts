import { expect, test } from "vitest";
import { CARDS, isAce, valueOf } from "../../../src/caos/rules/cards.ts";
import { distinctNames } from "../../../src/caos/rules/copies.ts";
import { DEFAULT_RULES, firstOutOfOrder, TABLES, usualDefence } from "../../../src/caos/rules/house-rules.ts";
import { betterCardChance } from "../../../src/caos/rules/table-odds.ts";

test("C19 the third table adds the card and raises every threshold by 8", () => {
  expect(TABLES.raised).toEqual({
    addDaily: true,
    thresholds: { easy: 16, medium: 20, hard: 24, heroic: 28, impossible: 33 },
  });
});

test("C14 each threshold must be above the one before", () => {
  expect(firstOutOfOrder(DEFAULT_RULES.thresholds)).toBeUndefined();
  expect(firstOutOfOrder({ ...DEFAULT_RULES.thresholds, heroic: 16 })).toBe("heroic");
});

test.each([
  [null, true, 20],
  [null, false, 12],
  [0, true, 0],
])("C22 a usual defence of %s, with daily cards %s, is %i", (defence, addDaily, expected) => {
  expect(usualDefence({ defence, addDaily })).toBe(expected);
});

test("C19 the odds with the better of two cards are those of counting every deal", () => {
  const deals = CARDS.flatMap((a) => CARDS.flatMap((b) => (a < b ? [[a, b]] : [])));
  const wins = deals.flatMap((daily) => {
    const added = Math.max(...daily.map(valueOf));
    return CARDS.filter((card) => !daily.includes(card) && (isAce(card) || valueOf(card) + 8 + added >= 25));
  });
  expect(betterCardChance(8, 25)).toBeCloseTo(wins.length / deals.length / 52, 12);
});

test.each([
  ["Thug, Thug, Boss, Thug", "Thug, Thug (2), Boss, Thug (3)"],
  ["Thug, Thug, Thug (2)", "Thug, Thug (3), Thug (2)"],
  ["Thug (2), Thug (2)", "Thug (2), Thug (3)"],
])("copies named %s become %s", (names, expected) => {
  expect(distinctNames(names.split(", ")).join(", ")).toBe(expected);
});
