import { expect, test } from "vitest";
import { eventOf } from "../../../src/caos/rules/draw.ts";
import { DEFAULT_RULES } from "../../../src/caos/rules/house-rules.ts";
import { refusalOf } from "../world.ts";
import { City, GM, ONLOOKER, OWNER } from "./city.ts";

const canon = { type: "canon", text: "It rains frogs" };

test.each([
  ["a hero's Jack that succeeds", "JH", {}, 1],
  ["a Jack that fails", "JH", { threshold: 20 }, 0],
  ["a Queen", "QH", {}, 0],
  ["an NPC's Jack", "JH", { actor: "thug" }, 0],
])("C2 XP for %s", (_, card, declared, xp) => {
  const city = new City();
  expect(city.character(city.check(card, declared).actor).xp).toBe(xp);
});

test("C2 a Queen and a King add only their value", () => {
  expect(["QH", "KH"].map((card) => new City().check(card).total)).toEqual([20, 21]);
});

test.each([..."HDCS"])("C3 the suit %s is recorded and gives no bonus", (suit) => {
  expect(new City().check(`7${suit}`)).toMatchObject({ suit, total: 15 });
});

test("C4 a joker waits for the one who drew it, and then counts as the card they pick", () => {
  const city = new City();
  expect(city.check("joker-red")).toMatchObject({ phase: "wild", total: null, success: null });
  expect(refusalOf(() => city.wild(11, ONLOOKER))).toBe("notYours");
  expect(city.wild(11)).toMatchObject({ phase: "done", suit: "H", total: 19, success: true });
  expect(refusalOf(() => city.wild(11))).toBe("notNow");
  expect(city.character("ada").xp).toBe(1);
});

test.each([
  ["joker-black", "twist", "notDirector"],
  ["joker-red", "rescue", null],
])("C4 %s also brings a %s, even on a failure, for the right person to record", (card, event, forOwner) => {
  const city = new City();
  city.check(card);
  expect(eventOf(city.wild(2))).toBe(event);
  const answers = [GM, OWNER, ONLOOKER].map((seat) => refusalOf(() => city.move(canon, seat)));
  expect(answers).toEqual([null, forOwner, "notDirector"]);
});

test("C4 any player may record the rescue of an NPC's red joker", () => {
  const city = new City();
  city.check("joker-red", { actor: "thug" });
  expect(city.move(canon, ONLOOKER).canon).toBe(canon.text);
});

test("C5 an Ace succeeds whatever the threshold, and its player says what is canon", () => {
  const city = new City();
  expect(city.check("AS", { threshold: 99, byGM: true })).toMatchObject({ total: 22, success: true });
  expect(eventOf(city.state)).toBe("epic");
  expect(city.move(canon, OWNER).canon).toBe(canon.text);
});

test("C5 an NPC's Ace succeeds and is spent, with no Epic Moment", () => {
  const city = new City();
  expect(city.check("AS", { actor: "thug", threshold: 99, byGM: true }).success).toBe(true);
  expect([city.deck.places.AS, eventOf(city.state)]).toEqual(["spent", null]);
  expect(refusalOf(() => city.move(canon, GM))).toBe("notDirector");
});

test("C13 the player declares, the GM sets the threshold, and then the player draws once", () => {
  const city = new City().declare({ threshold: null });
  expect(refusalOf(() => city.move("draw", OWNER))).toBe("noThreshold");
  expect(refusalOf(() => city.move({ type: "threshold", threshold: 8 }, OWNER))).toBe("gmOnly");
  expect(city.threshold(16)).toMatchObject({ phase: "waiting", card: null });
  expect(refusalOf(() => city.move("draw", ONLOOKER))).toBe("notYours");
  expect(city.move("draw", OWNER, city.stacked("9H"))).toMatchObject({ phase: "done", total: 17, success: true });
  expect(refusalOf(() => city.move("draw", OWNER))).toBe("notNow");
});

test("C13 reaching the threshold succeeds, and one less fails", () => {
  expect(["4H", "3H"].map((card) => new City().check(card).success)).toEqual([true, false]);
});

test.each([3, -3])("C13 a bonus of %i is added, and kept apart with its label", (bonus) => {
  const check = new City().check("5H", { bonus, label: "Fog" });
  expect(check).toMatchObject({ score: 8, bonus, label: "Fog", total: 13 + bonus });
});

test("C14 the five difficulties are 8, 12, 16, 20 and 25", () => {
  expect(DEFAULT_RULES.thresholds).toEqual({ easy: 8, medium: 12, hard: 16, heroic: 20, impossible: 25 });
});

test.each([
  ["24 needs no power", { threshold: 24 }, null],
  ["25 needs a power", { threshold: 25 }, "impossible"],
  ["25 can be tried with a power", { threshold: 25, power: "time" }, null],
  ["a GM may waive the power", { threshold: 25, byGM: true }, null],
  ["an attack on a defence of 30 needs no power", { target: "thug" }, null],
])("C14 %s", (_, declared, reason) => {
  expect(refusalOf(() => new City({ thug: { defence: 30 } }).declare(declared))).toBe(reason);
});

test("C15 AGI 8 and the 10 of Spades, with no daily card, make 18 and fail against 20", () => {
  const check = new City().check("10S", { stat: "agi", threshold: 20 });
  expect(check).toMatchObject({ score: 8, daily: null, total: 18, success: false });
});
