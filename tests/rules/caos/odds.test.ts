import { expect, test } from "vitest";
import { CARDS } from "../../../src/caos/rules/cards.ts";
import { usualDefence } from "../../../src/caos/rules/house-rules.ts";
import { moved } from "../../../src/caos/rules/deck.ts";
import { chance, freshChance, prospect } from "../../../src/caos/rules/odds.ts";
import { WITH_DAILY, WITHOUT_DAILY } from "../exact-odds.ts";

const only = (places) => ({ ...moved({}, CARDS, "daily:ada:pf"), ...places });
const percent = (odds) => Math.round(odds * 100);

test.each(WITHOUT_DAILY)("C13 the odds of a score of %i against %i are exact", (score, threshold, exact) => {
  expect(freshChance(score, threshold, false)).toBeCloseTo(exact, 12);
});

test.each(WITH_DAILY)(
  "C19 the odds of a score of %i and a daily card against %i are exact",
  (score, threshold, exact) => {
    expect(freshChance(score, threshold, true)).toBeCloseTo(exact, 12);
  },
);

test("C19 a score of 8 passes Heroic 80% of the time with the daily card, and 26% without", () => {
  expect([true, false].map((daily) => percent(freshChance(8, 20, daily)))).toEqual([80, 26]);
});

test("C22 a score of 8 hits a blank defence 80% of the time with daily cards, and 85% without", () => {
  const hits = (daily) => percent(freshChance(8, usualDefence({ defence: null, addDaily: daily }), daily));
  expect([true, false].map(hits)).toEqual([80, 85]);
});

test("C13 the odds follow the cards really left in the pile", () => {
  const left = prospect(only({ "2H": "pile", "9H": "pile", AS: "pile", "joker-red": "pile", KH: "discard" }));
  expect([2, 9, 13, 99].map((threshold) => percent(chance(left, 0, threshold)))).toEqual([100, 75, 50, 25]);
});

test("C7 with an empty pile the odds are those of the discards, and with no card at all 0", () => {
  expect(chance(prospect(only({ "2H": "discard", KH: "discard", QH: "hidden:m0", AS: "spent" }), 1), 0, 10)).toBe(0.5);
  expect(chance(prospect(only({})), 0, 1)).toBe(0);
});

test("C6 the odds tell nothing of a face-down card, even an Ace", () => {
  const hiding = (card) => only({ "2H": "pile", "3H": "pile", KH: "pile", AS: "pile", [card]: "hidden:m0" });
  expect(["2H", "KH", "AS"].map((card) => chance(prospect(hiding(card), 1), 0, 10))).toEqual([0.5, 0.5, 0.5]);
});
