import { expect, test } from "vitest";
import { refusalOf } from "../world.ts";
import { City, GM, OWNER } from "./city.ts";

test.each(["gm", "blind", "self"])("C6 a %s draw lies face down in the discards, but an Ace is counted", (mode) => {
  const city = new City();
  city.check("5H", { mode });
  city.check("AS", { mode });
  expect(city.deck.places).toMatchObject({ "5H": "hidden:m0", AS: "spent" });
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
