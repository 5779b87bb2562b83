import fc from "fast-check";
import { expect, test } from "vitest";
import { addEffect, applied, fits, reversed } from "../../../src/core/rules/steps.ts";
import { revision, standingSteps } from "../world.ts";

const steps = (types) => types.split(" ").map((type, n) => ({ n, type }));
const at = { target: "actor", path: "xp" };

test("narration makes no move stale, and an undo does", () => {
  expect(revision(steps("act say pass canon push undo"))).toBe(3);
});

test("undo passes over narration and over steps already undone", () => {
  expect(standingSteps(steps("act push push say undo undo giveUp canon")).map(({ n }) => n)).toEqual([0, 6]);
});

test("an addition records only what fits, and nothing when nothing does", () => {
  expect(addEffect("actor", "xp", 3, -10, 20)).toEqual([{ ...at, add: -3, max: 20 }]);
  expect(addEffect("actor", "xp", 18, 5, 20)).toEqual([{ ...at, add: 2, max: 20 }]);
  expect(addEffect("actor", "xp", 25, 1, 20)).toEqual([]);
});

test("any addition is reversed exactly, even from above its maximum", () => {
  const reversible = fc.property(fc.nat(40), fc.integer({ min: -50, max: 50 }), fc.nat(30), (from, amount, max) => {
    const effects = addEffect("actor", "xp", from, amount, max);
    const run = (list, start) => list.reduce((value, effect) => applied(effect, value), start);
    const after = run(effects, from);
    expect(reversed(effects).every((effect) => fits(effect, after))).toBe(true);
    expect(run(reversed(effects), after)).toBe(from);
  });
  fc.assert(reversible, { seed: 1, numRuns: 500 });
});

test("a missing number counts as 0", () => {
  expect(applied({ ...at, add: 1 }, undefined)).toBe(1);
});

test("reversing goes backwards and leaves alone what was set for good", () => {
  const effects = [
    { ...at, add: 2 },
    { ...at, set: 9 },
    { ...at, set: 1, was: null },
  ];
  expect(reversed(effects)).toEqual([
    { ...at, set: null, was: 1 },
    { ...at, add: -2 },
  ]);
});

test("an effect does not fit once what it expects has gone", () => {
  expect([0, 1, 5].map((now) => fits({ ...at, add: -1 }, now))).toEqual([false, true, true]);
  expect([8, 9].map((now) => fits({ ...at, add: 2, max: 10 }, now))).toEqual([true, false]);
  expect(["a", "c"].map((now) => fits({ ...at, set: "b", was: "a" }, now))).toEqual([true, false]);
});
