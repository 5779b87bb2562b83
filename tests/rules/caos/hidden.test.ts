import { expect, test } from "vitest";
import { refusalOf } from "../world.ts";
import { City, GM, OWNER, power } from "./city.ts";

test.each(["gm", "blind", "self"])("C6 a %s draw lies face down among the unseen, even an Ace", (mode) => {
  const city = new City();
  city.check("5H", { mode });
  city.check("AS", { mode });
  expect(city.deck.places).toMatchObject({ "5H": "hidden:m0", AS: "hidden:m1" });
  expect(city.world.deck.flags.soglia.places).toEqual({});
  for (const card of city.cards) city.move("reveal", GM, undefined, card);
  expect(city.world.deck.flags.soglia.places).toEqual({ "5H": "discard", AS: "spent" });
});

test("C20 dawn returns a face-down card, which a later reveal leaves where it is", () => {
  const city = new City();
  city.check("AS", { mode: "blind" });
  city.dawn([]);
  city.move("reveal");
  expect(city.deck.places.AS).toBe("pile");
});

test("C20 a side effect revealed after dawn takes PF, and none of today's PP or AGI", () => {
  const city = new City({ ada: { powers: [power("time", { loss: { pf: 1, pp: 2, agi: 3 } })] } });
  city.check("KH", { mode: "blind", power: "time" });
  city.dawn();
  expect(city.move("reveal").lost).toEqual({ pf: 1, pp: 0, agi: 0 });
  expect(city.character("ada")).toMatchObject({ pf: { value: 19 }, pp: { value: 7 }, agi: { value: 8 } });
});

test("C2 XP waits for the reveal whenever the one who drew cannot see the card", () => {
  const city = new City().declare({ mode: "gm" });
  city.move("draw", { ...OWNER, requester: false }, city.stacked("JH"));
  expect(city.character("ada").xp).toBe(0);
  city.move("reveal");
  expect(city.character("ada").xp).toBe(1);
});

test("C4 a hidden joker counts 13 at once, and a pick or its undo puts the rewards right", () => {
  const city = new City();
  const rewards = () => [city.character("ada").xp, city.character("ada").agi.value];
  expect(city.check("joker-red", { mode: "gm", power: "time" })).toMatchObject({ phase: "done", total: 21 });
  expect(rewards()).toEqual([0, 6]);
  expect([city.wild(2).success, rewards()]).toEqual([false, [0, 8]]);
  expect([city.undo().total, rewards()]).toEqual([21, [0, 6]]);
  expect([city.wild(11).success, rewards()]).toEqual([true, [1, 6]]);
  expect(refusalOf(() => city.wild(13))).toBe("notNow");
});

test.each(["wild", "canon"])("C4 someone who cannot see the card is refused %s alike, whatever it is", (type) => {
  const reasons = ["joker-red", "AS", "5H"].map((card) => {
    const city = new City();
    city.check(card, { mode: "gm" });
    return refusalOf(() => city.move({ type, value: 9, suit: "H", text: "So" }, { ...OWNER, requester: false }));
  });
  expect(reasons).toEqual(Array(3).fill(type === "wild" ? "gmOnly" : "notDirector"));
});

test.each([
  ["gm", "gmOnly"],
  ["blind", "gmOnly"],
  ["self", null],
  ["public", "notNow"],
])("C13 a player who asks to reveal their %s check is answered %s", (mode, reason) => {
  const city = new City();
  city.check("5H", { mode });
  expect(refusalOf(() => city.move("reveal", OWNER))).toBe(reason);
});

test("C4 in a blind check a GM picks the joker", () => {
  const city = new City();
  city.check("joker-red", { mode: "blind" });
  expect(refusalOf(() => city.wild(9, OWNER))).toBe("gmOnly");
  expect(city.wild(9, GM).total).toBe(17);
});

test.each([
  ["blind", 0, 8],
  ["gm", 1, 6],
])("C16 a %s check leaves XP at %i and AGI at %i until the reveal, and pays once in all", (mode, xp, agi) => {
  const city = new City();
  city.check("JH", { mode, power: "time" });
  expect(city.character("ada")).toMatchObject({ xp, agi: { value: agi }, powers: [{ spent: 1 }] });
  city.move("reveal");
  expect(city.character("ada")).toMatchObject({ xp: 1, agi: { value: 6 }, powers: [{ spent: 1 }] });
  expect(refusalOf(() => city.move("reveal"))).toBe("notNow");
});

test("C23 the defence against a blind attack is hidden too, and its XP waits", () => {
  const city = new City({ bo: { defence: 10 } });
  city.check("5H", { target: "bo", mode: "blind" });
  city.defend("JH");
  expect([city.deck.places.JH, city.character("bo").xp]).toEqual(["hidden:m0", 0]);
  city.move("reveal");
  expect(city.character("bo").xp).toBe(1);
});
