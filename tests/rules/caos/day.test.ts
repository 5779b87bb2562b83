import { expect, test } from "vitest";
import { CARDS } from "../../../src/caos/rules/cards.ts";
import { NPC_BONUS, recover } from "../../../src/caos/rules/character.ts";
import { dealMissing, pickDailyJoker } from "../../../src/caos/rules/deals.ts";
import { cardsIn, dailyCard, pileOf } from "../../../src/caos/rules/deck.ts";
import { eventOf } from "../../../src/caos/rules/draw.ts";
import { apply, refusalOf } from "../world.ts";
import { City, power, score, seeded } from "./city.ts";

const worn = { pf: score(3, 20), pp: score(1, 7), agi: score(2, 8), powers: [power("time")], spent: { time: 3 } };
const rested = { pf: score(3, 20), pp: score(7), agi: score(8), powers: [{ spent: 0 }] };
const sheetOf = (city, id) => cardsIn(city.deck.places, (place) => place.startsWith(`daily:${id}:`));

test("C4 a daily joker counts 13 until its owner picks otherwise, and 13 again when next dealt", () => {
  const city = new City();
  const dawn = () => city.dawn(["bo"], () => 0.999);
  const worth = () => dailyCard(city.deck, "bo", "pf");
  dawn();
  expect(worth()).toEqual({ card: "joker-black", value: 13 });
  apply(city.world, [pickDailyJoker(city.deck, "joker-black", 5)]);
  expect(worth().value).toBe(5);
  dawn();
  expect(worth().value).toBe(13);
});

test("C18 each hero gets a card for each characteristic and power, kept out of the pile", () => {
  const city = new City();
  const [ada, bo] = city.dawn();
  expect(["pf", "pp", "agi", "time"].map((slot) => dailyCard(city.deck, "ada", slot).card)).toEqual(ada.cards);
  expect(bo.cards).toHaveLength(3);
  expect(pileOf(city.deck.places)).toHaveLength(47);
});

test("C18 a daily Ace is worth 14, and brings neither success nor an Epic Moment", () => {
  const check = new City().lay({ AS: "daily:ada:agi" }).check("2H", { threshold: 25, byGM: true });
  expect(check).toMatchObject({ dailyValue: 14, total: 24, success: false });
  expect(eventOf(check)).toBeNull();
});

test("C18 an NPC has a flat bonus, 8 to begin with, and is dealt no cards", () => {
  const city = new City({ thug: { bonus: 3 } });
  expect(NPC_BONUS).toBe(8);
  expect(city.check("5H", { actor: "thug" })).toMatchObject({ daily: null, dailyValue: 3, total: 16 });
  expect(refusalOf(() => dealMissing(city.deck, city.character("thug"), seeded(1)))).toBe("nothingMissing");
});

test("C18 an NPC recovers only when the GM says so", () => {
  const city = new City({ thug: worn });
  city.dawn();
  expect(city.world.thug.system).toMatchObject(worn);
  apply(city.world, recover(city.character("thug")));
  expect(city.character("thug")).toMatchObject(rested);
});

test.each([
  ["the characteristic's card is added", true, {}, "3C", 16],
  ["with a power, its card is added instead", true, { power: "time" }, "9C", 22],
  ["with the setting off, no card is added", false, { power: "time" }, null, 13],
  ["with the setting off, an NPC has no flat bonus", false, { actor: "thug" }, null, 13],
])("C19 %s", (_, addDaily, declared, daily, total) => {
  const city = new City().lay({ "3C": "daily:ada:agi", "4C": "daily:ada:pf", "9C": "daily:ada:time" });
  city.addDaily = addDaily;
  expect(city.check("5H", declared)).toMatchObject({ daily, total });
});

test("C20 a new day returns every card, the Aces too, before it deals", () => {
  const city = new City().lay({ AS: "spent", KS: "discard", QS: "hidden:m0", JS: "daily:bo:pf" });
  city.dawn(["bo"], () => 0);
  expect(sheetOf(city, "bo")).toEqual(["2H", "3H", "4H"]);
  expect(pileOf(city.deck.places)).toEqual(CARDS.slice(3));
  expect(city.deck.day).toBe(2);
});

test("C20 a new day restores PP, AGI and uses, and not PF", () => {
  const city = new City({ ada: worn });
  city.dawn();
  expect(city.character("ada")).toMatchObject(rested);
});

test("C20 a hero who did not sleep keeps their cards and recovers nothing", () => {
  const city = new City({ ada: worn }).lay({ AS: "daily:ada:pf", "2H": "daily:ada:time" });
  city.dawn(["bo"]);
  expect(sheetOf(city, "ada")).toEqual(["2H", "AS"]);
  expect(city.world.ada.system).toMatchObject(worn);
});

test("C20 a power added mid-day is dealt only its own card", () => {
  const city = new City();
  const [, { cards }] = city.dawn();
  const dealBo = () => city.deal(dealMissing(city.deck, city.character("bo"), seeded(2)));
  expect(refusalOf(dealBo)).toBe("nothingMissing");
  city.world.bo.system.powers.push(power("fire"));
  const [added] = dealBo();
  expect(added.cards).toEqual([dailyCard(city.deck, "bo", "fire").card]);
  expect(sheetOf(city, "bo").sort()).toEqual([...cards, ...added.cards].sort());
});

test("C20 a party that needs more than 54 cards is dealt none", () => {
  const city = new City();
  const party = Array.from({ length: 19 }, (_, n) => `hero${n}`);
  party.forEach((id) => city.add(id));
  expect(refusalOf(() => city.dawn(party))).toBe("tooFewCards");
  expect(city.dawn(party.slice(1))).toHaveLength(18);
});
