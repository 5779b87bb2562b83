// The house rules, as checks and attacks follow them.

import { expect, test } from "vitest";
import { TABLES } from "../../../src/caos/rules/house-rules.ts";
import { City, GM, power, score } from "./city.ts";

function cityWith(rules, cast) {
  return Object.assign(new City(cast), { rules });
}

test.each([
  ["own", "3H", "KH", 3],
  ["better", "3H", "KH", 13],
  ["better", "KH", "3H", 13],
])("C19 with a power and the %s card, %s on the power and %s on AGI add %i", (powerCard, own, agi, added) => {
  const city = cityWith({ powerCard }).lay({ [own]: "daily:ada:time", [agi]: "daily:ada:agi" });
  city.check("5S", { power: "time" });
  expect(city.state).toMatchObject({ dailyValue: added, total: 5 + 8 + added });
});

test("C14 Impossible begins at the table's fifth threshold", () => {
  const city = cityWith(TABLES.raised);
  expect(city.declare({ threshold: 32 }).state.threshold).toBe(32);
  expect(() => city.declare({ threshold: 33 })).toThrow("impossible");
});

test("C22 the usual defence is for those who have none of their own", () => {
  const city = cityWith({ defence: 27 }, { bo: { defence: 9 } });
  expect(["thug", "bo"].map((target) => city.declare({ target }).state.threshold)).toEqual([27, 9]);
});

const SHIELD = power("shield", { stat: "pp", loss: { pp: 3 } });

test.each([
  ["KS", true, 4],
  ["2S", false, 7],
])("C23 a power's defence with %s spends a use, and brings its side effect only on a success", (card, success, pp) => {
  const city = cityWith({}, { bo: { powers: [SHIELD] } }).lay({ "4D": "daily:bo:shield" });
  city.check("KH", { target: "bo" });
  expect(city.defend(card, { power: "shield" }).guard).toMatchObject({ stat: "pp", score: 7, daily: "4D", success });
  expect(city.world.bo.system).toMatchObject({ pp: { value: pp }, spent: { shield: 1 } });
});

test("C4 C16 a hidden defending joker that is picked too low gives its side effect back, and takes it only once", () => {
  const defended = (value) => {
    const city = cityWith({}, { bo: { powers: [SHIELD] } });
    city.check("KH", { target: "bo", mode: "gm" });
    city.move({ type: "defend", power: "shield", bonus: 5 }, GM, city.stacked("joker-red"));
    city.wild(value, GM);
    return city.world.bo.system.pp.value;
  };
  expect([defended(12), defended(2)]).toEqual([4, 7]);
});

test("C16 a side effect records what it really took, and whether that put the hero out", () => {
  const city = cityWith({}, { ada: { pf: score(2, 20), powers: [power("time", { loss: { pf: 5, agi: 20 } })] } });
  city.check("KH", { power: "time" });
  expect(city.state).toMatchObject({ lost: { pf: 2, pp: 0, agi: 8 }, downed: true });
});
