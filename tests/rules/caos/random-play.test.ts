import { expect, test } from "vitest";
import { ACES, CARDS, isAce } from "../../../src/caos/rules/cards.ts";
import { asOfToday } from "../../../src/caos/rules/check.ts";
import { slotsOf } from "../../../src/caos/rules/deals.ts";
import { cardsIn, isDiscard } from "../../../src/caos/rules/deck.ts";
import { afterEachTurn, heroes, TYPES } from "./random-days.ts";

const SLOW = { timeout: 120_000 };
const isFaceDown = (place) => place.startsWith("hidden:");
const cardsOn = (check) => [check.card, check.attack?.guard?.card].filter(Boolean);
const charactersIn = (world) => ({ ...world, deck: null });

test("C1 in random play each of the 54 cards is in one place, and no slot holds two", SLOW, () => {
  afterEachTurn(({ city }) => {
    const { places } = city.deck;
    const slots = heroes(city).flatMap((id) => slotsOf(city.character(id)).map((slot) => `daily:${id}:${slot}`));
    const onSheets = slots.flatMap((slot) => CARDS.find((card) => places[card] === slot) ?? []);
    const loose = cardsIn(
      places,
      (place) => place === "pile" || place === "spent" || isDiscard(place) || isFaceDown(place),
    );
    expect([...onSheets, ...loose].sort().join()).toBe(CARDS.toSorted().join());
  });
});

test("C2 in random play a hero has exactly one XP for each Jack that stands as a success", SLOW, () => {
  let most = 0;
  afterEachTurn(({ city }) => {
    const isPaid = ({ mode, revealed }, { unseen }) => revealed || (mode !== "blind" && !unseen);
    const jacks = city.cards.flatMap(({ state }) =>
      [state, state.attack?.guard].filter((draw) => draw?.success && draw.value === 11 && isPaid(state, draw)),
    );
    for (const id of heroes(city)) {
      const { xp } = city.world[id].system;
      expect(xp).toBe(jacks.filter(({ actor }) => actor === id).length);
      most = Math.max(most, xp);
    }
  });
  expect(most).toBeGreaterThan(1);
});

test("C6 in random play no spent Ace returns before dawn", SLOW, () => {
  afterEachTurn(({ city, kind, before, refused }) => {
    const { places } = city.deck;
    const spent = ACES.filter((ace) => places[ace] === "spent");
    if (kind === "dawn" && !refused) expect(spent).toEqual([]);
    else expect(spent).toEqual(expect.arrayContaining(ACES.filter((ace) => before.places[ace] === "spent")));
  });
});

test("C7 in random play a card comes from the pile, or from the discards once the pile is used up", SLOW, () => {
  let reshuffles = 0;
  afterEachTurn(({ city, card, kind, before, result, draws }) => {
    if (!draws || kind === "dawn") return;
    const drawn = Array.isArray(result) ? result.flatMap(({ cards }) => cards) : cardsOn(card.state).slice(-1);
    const pile = cardsIn(before.places, (place) => place === "pile");
    const returned = drawn.filter((code) => !pile.includes(code));
    const { places } = city.deck;
    expect(new Set(drawn).size).toBe(draws);
    expect(returned).toHaveLength(Math.max(0, draws - pile.length));
    const isShort = draws > pile.length + cardsIn(before.places, isDiscard).length;
    const mayReturn = (place) => isDiscard(place) || (isShort && isFaceDown(place));
    expect(returned.filter((code) => isAce(code) || !mayReturn(before.places[code]))).toEqual([]);
    expect(drawn.filter((code) => places[code] === "pile")).toEqual([]);
    if (returned.length) reshuffles++;
  });
  expect(reshuffles).toBeGreaterThan(0);
});

test("C13 in random play a refused move changes nothing, and every kind of move and undo comes up", SLOW, () => {
  const seen = afterEachTurn(({ city, card, before, refused, draws }) => {
    if (refused) expect([city.world, card.state, draws]).toEqual([before.world, before.state, 0]);
  });
  const undone = TYPES.filter((type) => type !== "canon").map((type) => `undo ${type}`);
  const others = ["fight", "dawn", "missing", "change", "tooFewCards", "actorGone", "targetGone", "undoEarlierDay"];
  expect(seen).toEqual(expect.arrayContaining([...TYPES, ...undone, ...others]));
});

test("C13 in random play undo never redraws, and moves no card", SLOW, () => {
  afterEachTurn(({ city, card, before, step, undone, draws }) => {
    if (!step) return;
    const had = cardsOn(undone ? before.state : asOfToday(before.state, city.scene(card)));
    expect(cardsOn(card.state).slice(0, had.length)).toEqual(had);
    expect(draws).toBe(cardsOn(card.state).length - had.length);
    if (undone) expect(city.world.deck).toEqual(before.world.deck);
  });
});

test("C16 in random play undo gives every character back exactly what the step took", SLOW, () => {
  const around = new WeakMap();
  // Uses that were never spent are stored as nothing, and uses given back as 0.
  const plain = (world) => JSON.stringify(charactersIn(world), (_, value) => value || undefined);
  afterEachTurn(({ city, before, step, undone }) => {
    if (step) around.set(step, { before: plain(before.world), after: plain(city.world) });
    const then = undone && around.get(undone);
    if (then?.after === plain(before.world)) expect(plain(city.world)).toBe(then.before);
  });
});
