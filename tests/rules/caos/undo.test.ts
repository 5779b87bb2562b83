import { expect, test } from "vitest";
import { refusalOf } from "../world.ts";
import { City, OWNER, power, score } from "./city.ts";

test("C2 a check stands once its XP has been spent", () => {
  const city = new City();
  city.check("JH");
  city.world.ada.system.xp = 0;
  expect(refusalOf(() => city.undo())).toBe("undoDepended");
});

test("C4 undoing a joker's pick reopens only the pick", () => {
  const city = new City();
  const waiting = city.check("joker-red");
  city.wild(11);
  expect(city.undo()).toEqual(waiting);
  expect(city.character("ada").xp).toBe(0);
});

test("C6 an undone Ace stays spent", () => {
  const city = new City();
  city.check("AS");
  city.undo();
  expect(city.deck.places.AS).toBe("spent");
});

test("C9 no wound is undone once the player has chosen death", () => {
  const city = new City({ ada: { pf: score(12), defence: 1, powers: [power("time", { loss: { pf: 2 } })] } });
  city.check("9C", { power: "time" });
  for (const card of ["4H", "9H"]) {
    city.check(card, { actor: "thug", target: "ada" });
    city.move("damage");
  }
  city.world.ada.system.dead = true;
  expect(city.cards.map((card) => refusalOf(() => city.undo(card)))).toEqual(Array(3).fill("undoDepended"));
});

test("C13 an undone check keeps its card, gives back its effects, and is settled by the GM's new threshold", () => {
  const city = new City();
  const before = city.character("ada");
  city.check("JH", { power: "time" });
  expect(city.undo()).toMatchObject({ phase: "waiting", card: "JH", threshold: null, success: null });
  expect(city.character("ada")).toEqual(before);
  expect(["draw", "withdraw"].map((type) => refusalOf(() => city.move(type, OWNER)))).toEqual([
    "noThreshold",
    "gmOnly",
  ]);
  expect(city.threshold(20)).toMatchObject({ phase: "done", card: "JH", total: 19, success: false });
  expect(city.character("ada")).toMatchObject({ xp: 0, powers: [{ spent: 1 }] });
});

test("C13 undoing a threshold brings back the one before", () => {
  const city = new City().declare({ threshold: null });
  city.threshold(8);
  city.threshold(16);
  expect([city.undo().threshold, city.undo().threshold]).toEqual([8, null]);
  expect(refusalOf(() => city.undo())).toBe("undoNothing");
});

test("C13 undoing a threshold takes back the bonus set with it", () => {
  const city = new City().declare({ threshold: null, bonus: 1, label: "Rope" });
  city.move({ type: "threshold", threshold: 16, bonus: -3, label: "Rain" });
  expect(city.undo()).toMatchObject({ threshold: null, bonus: 1, label: "Rope" });
  city.check("5H", { bonus: 2 });
  city.undo();
  expect(city.move({ type: "threshold", threshold: 8, bonus: 9 }).total).toBe(22);
  expect(city.undo()).toMatchObject({ card: "5H", threshold: null, bonus: 2 });
});

test("C20 an undone check that waits over a new day lets go of its card, and draws anew", () => {
  const city = new City();
  city.check("AS");
  city.undo();
  city.dawn([]);
  expect(city.threshold(20)).toMatchObject({ phase: "waiting", card: null });
  expect(city.move("draw", OWNER, city.stacked("2H"))).toMatchObject({ card: "2H", success: false, day: 2 });
  expect(city.deck.places).toMatchObject({ AS: "pile", "2H": "discard" });
});

test("C20 so does an undone defence, while the hit stands", () => {
  const city = new City({ bo: { defence: 1 } });
  city.check("9H", { target: "bo" });
  city.defend("AS");
  city.undo();
  city.dawn([]);
  expect(city.defend("2S").guard).toMatchObject({ card: "2S", success: false });
  expect(city.state.card).toBe("9H");
});

test("C20 a draw of an earlier day cannot be undone", () => {
  const city = new City();
  city.check("5H");
  city.dawn();
  expect(refusalOf(() => city.undo())).toBe("undoEarlierDay");
});

test("C22 undoing damage gives back that damage, and keeps a later wound", () => {
  const city = new City({ bo: { defence: 1 } });
  for (const card of ["9H", "4H"]) {
    city.check(card, { target: "bo" });
    city.move("damage");
  }
  expect(city.undo(city.cards[0]).attack).toMatchObject({ stage: "defence", dealt: 0 });
  expect(city.character("bo").pf.value).toBe(16);
});

test("C23 an undone defence keeps its card for the next try", () => {
  const city = new City({ bo: { defence: 1 } });
  city.check("9H", { target: "bo" });
  city.defend("5S");
  city.undo();
  expect(city.move({ type: "defend", bonus: 4 }).attack.guard).toMatchObject({ card: "5S", total: 17, success: true });
});
