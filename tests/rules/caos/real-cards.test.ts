import { expect, test } from "vitest";
import { cardMeant, cardsMeant } from "../../../src/caos/rules/card-words.ts";
import { CARDS } from "../../../src/caos/rules/cards.ts";
import { cardsIn, pileOf, readPlaces, restingPlace } from "../../../src/caos/rules/deck.ts";
import { takeReal } from "../../../src/caos/rules/real-cards.ts";

const deckWith = (places = {}) => ({ ...readPlaces({}, () => true), ...places });
const take = (places, ...cards) => takeReal(places, cards, (card) => restingPlace(card)).places;

test.each([
  ["10S", ["10s", "10p", " 10 P ", "10♠", "10 of spades", "10 di picche"]],
  ["7H", ["7h", "7cu", "7 di Cuori"]],
  ["7C", ["7f", "7cl", "7♣"]],
  ["JD", ["jd", "fq", "Fante di quadri"]],
  ["QD", ["qd", "qq", "dq", "regina di quadri"]],
  ["KS", ["ks", "kp", "re p", "Re di picche"]],
  ["AH", ["ah", "1h", "asso di cuori"]],
  ["joker-red", ["jr", "red joker", "Jolly rosso", "joker-red"]],
  ["joker-black", ["jb", "jn", "jolly nero"]],
])("Real cards: %s can be typed in either language", (card, spellings) => {
  expect(spellings.map(cardMeant)).toEqual(spellings.map(() => card));
});

test("Real cards: a letter that the two languages share means both cards, and nonsense means none", () => {
  expect(["10c", "rp", "jolly"].map(cardsMeant)).toEqual([
    ["10H", "10C"],
    ["QS", "KS"],
    ["joker-red", "joker-black"],
  ]);
  expect(() => cardMeant("10c")).toThrow("whichCard");
  for (const typed of ["", "10", "11s", "0h", "10x"]) expect(() => cardMeant(typed)).toThrow("noSuchCard");
});

test("C6 a real card leaves the pile, and a real Ace is set aside", () => {
  const places = take(deckWith(), "10S", "AH");
  expect([places["10S"], places.AH, pileOf(places).length]).toEqual(["discard", "spent", 52]);
});

test.each([
  ["cardDiscarded", ["2H"]],
  ["cardSpent", ["AH"]],
  ["cardOnSheet", ["3H"]],
  ["cardTwice", ["4H", "4H"]],
])("Real cards: one that is known to be elsewhere is refused by name (%s)", (reason, cards) => {
  const places = deckWith({ "2H": "discard", AH: "spent", "3H": "daily:ada:pf" });
  expect(() => take(places, ...cards)).toThrow(expect.objectContaining({ reason, details: { playingCard: cards[0] } }));
});

test("C7 once the pile has run out, a real card comes from the discards, and never from the spent Aces", () => {
  const empty = Object.fromEntries(CARDS.map((card) => [card, restingPlace(card)]));
  expect(pileOf(take(empty, "9D")).length).toBe(49);
  expect(() => take(empty, "AD")).toThrow("cardSpent");
});

test("Hidden draws: a real card that lies face down is taken, and as many lie face down as before", () => {
  const places = take(deckWith({ "9D": "hidden:m0" }), "9D");
  expect([places["9D"], cardsIn(places, (place) => place.startsWith("hidden")).length]).toEqual(["discard", 1]);
});
