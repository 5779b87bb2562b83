import { expect, test } from "vitest";
import { ACES, CARDS, rankOf, suitOf, valueOf } from "../../../src/caos/rules/cards.ts";
import {
  cardsIn,
  drawCards,
  isDiscard,
  moved,
  pileOf,
  readPlaces,
  returnDiscards,
} from "../../../src/caos/rules/deck.ts";
import { refusalOf } from "../world.ts";
import { City, seeded } from "./city.ts";

const FULL = moved({}, CARDS, "pile");
/** Two cards in the pile, three discarded, the Aces spent and the rest on sheets. */
const LOW = {
  ...moved(moved(FULL, CARDS, "daily:ada:pf"), ACES, "spent"),
  ...{ "2H": "pile", "3H": "pile", "4H": "discard", "5H": "discard", "6H": "discard" },
};
const FACE_DOWN = { ...LOW, "6H": "hidden:m0", AS: "hidden:m1" };
const drawn = (places, count, random = seeded(1)) => drawCards(places, count, random, () => "discard");

test("C1 the deck is 13 cards in each of four suits, and two jokers", () => {
  expect(new Set(CARDS).size).toBe(54);
  for (const suit of "HDCS") expect(CARDS.filter((card) => suitOf(card) === suit)).toHaveLength(13);
  expect(CARDS.filter((card) => !suitOf(card))).toEqual(["joker-red", "joker-black"]);
});

test("C1 missing or damaged places still give each of the 54 cards one", () => {
  const stored = { "2H": 7, "3H": "moon", "4H": "spent", AH: "discard", AS: "spent", "1X": "discard" };
  expect(readPlaces(stored, () => true)).toEqual({ ...FULL, "4H": "discard", AH: "spent", AS: "spent" });
});

test("C1 both ends of the random range draw a card", () => {
  expect([0, 1 - 2 ** -53].flatMap((roll) => drawn(FULL, 1, () => roll).cards)).toEqual(["2H", "joker-black"]);
});

// Each limit is chi-square's 99.9th percentile for one less than the number of cards.
test.each([
  ["a full pile", FULL, 1, 54, 90.57],
  ["the last of a hand", FULL, 5, 54, 90.57],
  ["a pile with cards face down", { ...FACE_DOWN, "4H": "pile" }, 1, 3, 13.82],
  ["returned discards", LOW, 3, 3, 13.82],
])("C1 draws are uniform for %s", { timeout: 60_000 }, (name, places, count, possible, limit) => {
  const random = seeded(name);
  const each = 200;
  const tally = {};
  for (let run = 0; run < each * possible; run++) {
    const card = drawn(places, count, random).cards.at(-1);
    tally[card] = (tally[card] ?? 0) + 1;
  }
  expect(Object.keys(tally)).toHaveLength(possible);
  expect(Object.values(tally).reduce((sum, seen) => sum + (seen - each) ** 2 / each, 0)).toBeLessThan(limit);
});

test("C2 cards are worth their number, and Jack, Queen, King and Ace 11 to 14", () => {
  expect(["2H", "9D", "10S", "JC", "QD", "KH", "AS"].map(valueOf)).toEqual([2, 9, 10, 11, 12, 13, 14]);
  expect([2, 10, 11, 13].map(rankOf)).toEqual(["2", "10", "J", "K"]);
});

test("C6 a drawn Ace is set aside, and stays there when the discards return", () => {
  const city = new City();
  city.check("AS");
  city.check("5H");
  expect(returnDiscards(city.deck.places)).toEqual({ ...FULL, AS: "spent" });
});

test("C7 any other drawn card goes to the discards", () => {
  const city = new City();
  city.check("5H");
  expect(city.deck.places).toEqual({ ...FULL, "5H": "discard" });
});

test("C7 the discards stay out while the pile is enough", () => {
  expect(pileOf(drawn(LOW, 2).places)).toEqual([]);
});

test("C7 the pile is drawn to its end, and then only the discards return", () => {
  const { cards, places } = drawn(LOW, 3);
  expect(cards.slice(0, 2).sort()).toEqual(["2H", "3H"]);
  expect([...pileOf(places), cards[2]].sort()).toEqual(["4H", "5H", "6H"]);
  expect(cardsIn(places, isDiscard).sort()).toEqual(cards.toSorted());
});

test("C7 face-down cards stay out of a reshuffle, unless too few remain, and an Ace even then", () => {
  expect(returnDiscards(FACE_DOWN)).toMatchObject({ "5H": "pile", "6H": "hidden:m0" });
  expect(drawn(FACE_DOWN, 4).places["6H"]).toBe("hidden:m0");
  expect(drawn(FACE_DOWN, 5).cards.sort()).toEqual(["2H", "3H", "4H", "5H", "6H"]);
  expect(refusalOf(() => drawn(FACE_DOWN, 6))).toBe("tooFewCards");
});

test("C7 with too few cards nothing is drawn", () => {
  expect(new Set(drawn(LOW, 5).cards).size).toBe(5);
  expect(refusalOf(() => drawn(LOW, 6))).toBe("tooFewCards");
});

test("C7 the daily cards of a deleted hero or power count as used", () => {
  const city = new City().lay({ "2H": "daily:ada:time", "3H": "daily:ada:pf", "4H": "daily:bo:pf", AS: "daily:bo:pp" });
  delete city.world.bo;
  city.world.ada.system.powers = [];
  expect(city.deck.places).toEqual({ ...FULL, "2H": "discard", "3H": "daily:ada:pf", "4H": "discard", AS: "spent" });
});
