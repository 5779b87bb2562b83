import { expect, test } from "vitest";
import { lostTokens } from "../../../src/wulfach/rules/act.ts";
import { payRansom } from "../../../src/wulfach/rules/tokens.ts";
import { apply, refusalOf } from "../world.ts";
import { Village } from "./village.ts";

/** A village whose act has just won four tokens. */
const winning = (slips, settings) => new Village(slips, settings).climb([6], 2);

test("W10 each point over the threshold is a token, spread as the player likes", () => {
  const village = winning({ a: 1, b: 0 });
  expect(village.place({ a: 2, b: 1 }, 1)).toMatchObject({ phase: "done", award: 4, reserved: 1 });
  expect(village.villager).toMatchObject({ reserve: 1, innocence: 4, slips: [{ tokens: 3 }, { tokens: 1 }] });
});

test.each([
  ["two tokens in the reserve", { a: 2 }, 2, "reserveLimit"],
  ["too few tokens", { a: 3 }, 0, "placeAll"],
  ["too many tokens", { a: 4 }, 1, "placeAll"],
  ["an unknown slip", { z: 4 }, 0, "noSuchSlip"],
])("W10 a placing with %s is refused", (_, innocences, reserve, reason) => {
  expect(refusalOf(() => winning({ a: 0 }).place(innocences, reserve))).toBe(reason);
});

test("W10 tokens are placed once", () => {
  const village = winning({ a: 0 });
  village.place({ a: 4 });
  expect(refusalOf(() => village.place({ a: 4 }))).toBe("notNow");
});

test.each([0, 1, 2])("W11 %i of a conceded tie's tokens may go to the reserve", (reserve) => {
  const village = new Village({ a: 0 }).climb([5], 5);
  village.move("concedeTie");
  village.place({ a: 2 - reserve }, reserve);
  expect(village.villager).toMatchObject({ reserve, slips: [{ tokens: 2 - reserve }] });
});

test.each([
  [3, 8, "intact"],
  [4, 8, "consolidated"],
  [1, 5, "consolidated"],
])("W12 four tokens on a slip of %i, where %i consolidate, leave it %s", (tokens, consolidateAt, state) => {
  const village = winning({ a: tokens }, { consolidateAt });
  village.place({ a: 4 });
  expect(village.slip("a")).toMatchObject({ tokens: tokens + 4, state });
});

test.each([8, { state: "consolidated" }, { state: "fading", dice: 2 }, { state: "lost" }])(
  "W12 no token goes on a slip of %j",
  (a) => expect(refusalOf(() => winning({ a, b: 0 }).place({ a: 1, b: 3 }))).toBe("noRoom"),
);

test("W12 tokens with no legal place are lost, and counted", () => {
  expect(lostTokens(winning({ a: 7 }).act)).toBe(0);
  expect(lostTokens(winning({ a: 7 }).place({ a: 1 }, 1))).toBe(2);
  expect(lostTokens(winning({}).place({}, 1))).toBe(3);
});

test("W12 a slip that a lowered setting has left full consolidates at the next placing", () => {
  const village = winning({ a: 6, b: 0 }, { consolidateAt: 5 });
  village.place({ b: 4 });
  expect(village.slip("a")).toMatchObject({ state: "consolidated", tokens: 6 });
});

test.each([
  [true, 6],
  [false, 4],
])("W17 with the automatic change %s, consolidating two slips leaves Innocence at %i", (autoInnocence, innocence) => {
  const village = winning({ a: 6, b: 6 }, { autoInnocence });
  village.place({ a: 2, b: 2 });
  expect(village.villager.innocence).toBe(innocence);
});

test("W19 a ransom takes the agreed tokens from the reserve, and never more than it holds", () => {
  const village = new Village();
  village.world.villager.system.reserve = 3;
  apply(village.world, payRansom(village.villager, 2));
  expect(village.villager.reserve).toBe(1);
  expect(refusalOf(() => payRansom(village.villager, 2))).toBe("reserveShort");
});
