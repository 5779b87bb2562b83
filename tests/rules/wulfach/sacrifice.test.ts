import { expect, test } from "vitest";
import { backRefusal } from "../../../src/wulfach/rules/villager.ts";
import { refusalOf } from "../world.ts";
import { OPPONENT, Village } from "./village.ts";

/** A village whose act has every die pushed, and is far short. */
const short = (slips, settings) => new Village(slips, settings).climb([1], 20);
const fading = (dice) => ({ state: "fading", dice });

test.each([
  ["another player writes a blank back", { written: false }, {}, null],
  ["its player never writes it", { written: false }, { plays: true }, "ownContrappasso"],
  ["nor does a GM who plays the character", {}, { plays: true, isGM: true }, "ownContrappasso"],
  ["its author may replace it", {}, { id: "author" }, null],
  ["a GM may replace it", {}, { isGM: true }, null],
  ["a third player may not replace it", {}, {}, "alreadyWritten"],
  ["nobody replaces it once it is shown", { revealed: true }, { isGM: true }, "alreadyRevealed"],
])("W13 %s", (_, back, user, reason) => {
  const written = { written: true, revealed: false, author: "author" };
  expect(backRefusal({ ...written, ...back }, { id: "other", isGM: false, plays: false, ...user })).toBe(reason);
});

test("W14 the flip shows the contrappasso and turns the slip's tokens into extra dice", () => {
  const village = short({ a: 3 });
  expect(village.sacrifice("a", "Spite").fates).toMatchObject([{ kind: "flipped", count: 3, contrappasso: "Spite" }]);
  expect(village.slip("a")).toEqual({ state: "fading", tokens: 0, dice: 3, contrappasso: "Spite" });
  expect(village.villager).toMatchObject({ innocence: 4, reserve: 0 });
});

test("W14 a sacrifice needs every die pushed and the total short", () => {
  expect(refusalOf(() => new Village({ a: 3 }).begin([1], 20).sacrifice("a"))).toBe("pushAllFirst");
  expect(refusalOf(() => new Village({ a: 3 }).climb([5], 5).sacrifice("a"))).toBe("notNow");
});

test.each(["empty", "kept", "gone", "unknown"])(
  "W14 the slip must be intact and hold a token: not the %s one",
  (id) => {
    const village = short({ a: 1, empty: 0, kept: { state: "consolidated", tokens: 8 }, gone: { state: "lost" } });
    expect(refusalOf(() => village.sacrifice(id))).toBe("notSacrificeable");
  },
);

test("W14 play goes on when the back is blank", () => {
  const village = short({ a: 2 });
  village.sacrifice("a", "");
  expect(village.roll(4).dice).toHaveLength(2);
});

test("W15 extra dice come one at a time, and count once the player has told of them and pushed", () => {
  const village = short({ a: fading(3) });
  expect(village.roll(4)).toMatchObject({ total: 1, pool: 1, turn: "player", dice: [{}, { value: 4, pushed: false }] });
  expect(refusalOf(() => village.roll(4))).toBe("pushAllFirst");
  expect(village.push(1).total).toBe(5);
});

test("W15 there is no extra die without a fading slip", () => {
  expect(refusalOf(() => short({ a: 3 }).roll(4))).toBe("nothingFading");
});

test("W15 when waiting for each turn, the opponent describes once before the die is rolled and pushed", () => {
  const village = short({ a: fading(2) });
  village.settings.waitForTurn = true;
  expect(refusalOf(() => village.roll(4))).toBe("waitForOpponent");
  village.move("pass", OPPONENT);
  village.roll(4);
  expect(village.push(1).total).toBe(5);
});

test("W15 a rolled die is spent even if the player gives up", () => {
  const village = short({ a: fading(3) });
  village.roll(1);
  village.move("giveUp");
  expect(village.slip("a").dice).toBe(2);
});

test("W16 no other slip is sacrificed until the last die loses the first, and then one may be", () => {
  const village = short({ a: 1, b: 2 });
  village.sacrifice("a");
  expect(refusalOf(() => village.sacrifice("b"))).toBe("alreadyFading");
  village.roll(1);
  village.push(1);
  expect(village.sacrifice("b").fates.map(({ kind }) => kind)).toEqual(["flipped", "lost", "flipped"]);
  expect(village.villager.slips).toMatchObject([{ state: "lost", dice: 0 }, fading(2)]);
});

test("W16 unrolled dice stay on the slip for a later act", () => {
  const village = short({ a: 2 });
  village.sacrifice("a", "Spite");
  village.roll(1);
  village.move("giveUp");
  expect(village.climb([1], 20).roll(6).fates).toMatchObject([{ slip: "a", kind: "lost", contrappasso: "Spite" }]);
  expect(village.villager.reserve).toBe(0);
});

test.each([
  [true, 4, 3],
  [true, 0, 0],
  [false, 4, 4],
])("W17 with the automatic change %s, a loss takes Innocence from %i to %i", (autoInnocence, from, to) => {
  const village = short({ a: fading(1) }, { autoInnocence });
  village.world.villager.system.innocence = from;
  expect(village.roll(2)).toMatchObject({ pool: 1, d20s: [20] });
  expect(village.villager.innocence).toBe(to);
});
