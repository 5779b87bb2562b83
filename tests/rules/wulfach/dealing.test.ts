import { expect, test } from "vitest";
import { dealBacks } from "../../../src/wulfach/rules/dealing.ts";

const slipsOf = (counts: Record<string, number>) =>
  Object.entries(counts).flatMap(([player, count]) =>
    Array.from({ length: count }, (_, index) => ({ uuid: `${player}${index}`, players: [player] })),
  );
const handSizes = (dealt: Record<string, string>, writers: string[]) =>
  writers.map((writer) => Object.values(dealt).filter((id) => id === writer).length);

test.each([2, 3, 4, 5, 6])(
  "W13 %i players with as many slips each write as many each, and none of their own",
  (size) => {
    const writers = [..."abcdef"].slice(0, size);
    for (const each of [1, 2, 3, 4, 5]) {
      const dealt = dealBacks(slipsOf(Object.fromEntries(writers.map((writer) => [writer, each]))), writers);
      expect(handSizes(dealt, writers)).toEqual(writers.map(() => each));
      expect(Object.entries(dealt).filter(([uuid, writer]) => uuid.startsWith(writer))).toEqual([]);
    }
  },
);

test("W13 uneven slips are dealt as evenly as they can be", () => {
  const writers = ["a", "b", "c"];
  expect(handSizes(dealBacks(slipsOf({ a: 1, b: 1, c: 4 }), writers), writers)).toEqual([2, 2, 2]);
  expect(handSizes(dealBacks(slipsOf({ a: 6, b: 1 }), writers), writers)).toEqual([1, 3, 3]);
});

test("W13 a slip that every writer plays is left out", () => {
  const shared = { uuid: "shared", players: ["a", "b"] };
  expect(dealBacks([shared, ...slipsOf({ a: 1 })], ["a", "b"])).toEqual({ a0: "b" });
});
