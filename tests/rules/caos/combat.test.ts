import { expect, test } from "vitest";
import { damageOf } from "../../../src/caos/rules/attack.ts";
import { byInitiative, dealInitiative, NUDGE_ROUND, pickInitiativeJoker } from "../../../src/caos/rules/initiative.ts";
import { refusalOf } from "../world.ts";
import { City, OWNER, score, TARGET } from "./city.ts";

const fighter = (name, agi, hidden = false) => ({ uuid: `Combatant.${name}`, name, agi, hidden });

function fight(fighters, ...cards) {
  const city = new City().lay({ KC: "daily:ada:agi" });
  for (const { uuid } of fighters) city.world[uuid] = {};
  return {
    city,
    hands: city.deal(
      dealInitiative(
        city.deck,
        fighters.map((one) => [one]),
        city.stacked(...cards),
      ),
    ),
  };
}

/** Ada has attacked Bo, whose defence is 10. */
function attack(card, bo, declared) {
  const city = new City({ bo: { defence: 10, ...bo } });
  city.check(card, { target: "bo", ...declared });
  return city;
}

test("C4 a joker drawn for initiative counts 13 until its owner picks otherwise", () => {
  expect(fight([fighter("ada", 8)], "joker-red").hands[0].total).toBe(21);
  const drawn = { uuid: "c", card: "joker-red", agi: 8, total: 21 };
  expect(pickInitiativeJoker(drawn, 2)).toEqual({ target: "c", path: "initiative", set: 10, was: 21 });
  expect(refusalOf(() => pickInitiativeJoker({ ...drawn, card: "KH" }, 2))).toBe("noJoker");
});

test("C9 at 0 PF a character is out of the scene, and not dead", () => {
  const city = attack("9H", { pf: score(6, 20) });
  expect(city.move("damage", TARGET).attack).toMatchObject({ dealt: 6, fell: "out" });
  expect(city.character("bo")).toMatchObject({ pf: { value: 0 }, dead: false });
});

test("C11 one hit takes a glass character down, unless it does no damage", () => {
  const glass = { pp: score(4) };
  expect(attack("2H", glass).move("damage").attack).toMatchObject({ dealt: 20, fell: "glass" });
  const parried = attack("2H", glass);
  parried.defend("9H");
  expect(parried.move("damage").attack).toMatchObject({ dealt: 0, fell: null });
});

test("C21 the highest card + AGI goes first, with no daily card, and a tie goes to the higher AGI", () => {
  const { hands } = fight([fighter("bo", 5), fighter("ada", 8), fighter("thug", 2)], "8H", "5H", "QH");
  expect(hands.map(({ name, total }) => `${name} ${total}`)).toEqual(["thug 14", "ada 13", "bo 13"]);
  expect(byInitiative({ total: null, agi: 9 }, { total: 2, agi: 0 })).toBeGreaterThan(0);
});

test("C21 an Ace counts 14 and is set aside, and a Jack gives no XP", () => {
  const { city, hands } = fight([fighter("ada", 8), fighter("bo", 20)], "AS", "JH");
  expect(hands.map(({ total }) => total)).toEqual([31, 22]);
  expect(city.deck.places).toMatchObject({ AS: "spent", JH: "discard" });
  expect(city.character("bo").xp).toBe(0);
});

test("C21 a hidden fighter draws, and is left off the summary", () => {
  const { city, hands } = fight([fighter("ada", 8), fighter("thug", 2, true)], "5H", "6H");
  expect(hands.map(({ name }) => name)).toEqual(["ada"]);
  expect(city.world["Combatant.thug"].initiative).toBe(8);
});

test.each([
  [15, true, 15],
  [0, true, 0],
  [null, true, 20],
  [null, false, 12],
])("C22 a defence of %s, with daily cards %s, is a threshold of %i", (defence, addDaily, threshold) => {
  const city = Object.assign(new City({ bo: { defence } }), { addDaily });
  expect(city.declare({ target: "bo", threshold: 1 }).state.threshold).toBe(threshold);
});

test("C22 a GM can change the defence for one attack, and a miss does no damage", () => {
  const city = new City({ bo: { defence: 10 } }).declare({ target: "bo" });
  city.threshold(18);
  expect(city.move("draw", OWNER, city.stacked("9H")).success).toBe(false);
  expect(["defend", "damage"].map((type) => refusalOf(() => city.move(type)))).toEqual(["notNow", "notNow"]);
  expect(city.character("bo").defence).toBe(10);
});

test("C22 the damage is the card's value, which only a GM adds to", () => {
  const city = attack("9H", {}, { bonus: 5 });
  expect(damageOf(city.state)).toBe(9);
  expect(refusalOf(() => city.move({ type: "extraDamage", amount: 3 }, OWNER))).toBe("gmOnly");
  expect(damageOf(city.move({ type: "extraDamage", amount: 3 }))).toBe(12);
});

test("C22 nobody attacks themselves, or damages a deleted target", () => {
  expect(refusalOf(() => new City().declare({ target: "ada" }))).toBe("attackSelf");
  const city = attack("9H");
  delete city.world.bo;
  expect(refusalOf(() => city.move("damage"))).toBe("targetGone");
});

test.each([
  ["a failed defence takes it all", "8S", 0, 9],
  ["a successful one subtracts its card's value", "5S", 4, 4],
  ["the damage stops at 0", "KS", 0, 0],
])("C23 against the attack's total, %s", (_, card, bonus, damage) => {
  const city = attack("9H");
  expect(city.defend(card, { bonus }).guard).toMatchObject({ stat: "agi", threshold: 17 });
  city.move("damage", TARGET);
  expect(city.character("bo").pf.value).toBe(20 - damage);
});

test("C23 an attacking Ace cannot be defended", () => {
  const city = attack("AH");
  expect(refusalOf(() => city.defend("5S"))).toBe("aceUndefended");
  expect(city.move("damage").attack.dealt).toBe(14);
});

test("C23 a defending Ace cancels any damage, and is the defender's Epic Moment", () => {
  const city = attack("KH", {}, { bonus: 50 });
  city.defend("AS");
  expect(damageOf(city.move({ type: "extraDamage", amount: 30 }))).toBe(0);
  const canon = { type: "canon", text: "Caught it", guard: true };
  expect(refusalOf(() => city.move(canon, OWNER))).toBe("notDirector");
  expect(city.move(canon, TARGET)).toMatchObject({ canon: "", attack: { guard: { canon: "Caught it" } } });
});

test("C23 the target picks their own joker before any damage", () => {
  const city = attack("KH", {}, { bonus: -2 });
  city.defend("joker-red");
  expect(refusalOf(() => city.move("damage"))).toBe("notNow");
  expect(refusalOf(() => city.wild(2, OWNER))).toBe("notYours");
  expect(damageOf(city.wild(11, TARGET))).toBe(2);
  expect(city.character("bo").xp).toBe(1);
});

test.each(["defend", "damage"])("C23 %s is for the target's owner, once", (type) => {
  const city = attack("9H");
  expect(refusalOf(() => city.move(type, OWNER))).toBe("notYours");
  city.move(type, TARGET, city.stacked("2S"));
  expect(refusalOf(() => city.move(type, TARGET))).toBe("notNow");
});

test("C24 the nudge starts in round 4", () => {
  expect(NUDGE_ROUND).toBe(4);
});
