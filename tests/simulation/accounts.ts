// What is conserved, counted from what the cards say happened and not from their effects.

import assert from "node:assert/strict";
import { faceDownIn } from "./plain-cipher.ts";
import { BACK } from "./wulfach-play.ts";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const PACK = [..."HDCS"].flatMap((suit) => RANKS.map((rank) => rank + suit)).concat("joker-red", "joker-black");
const JACK = 11;

const sum = (list: any[], count: (entry: any) => number) => list.reduce((total, entry) => total + count(entry), 0);
const statesOf = (world: any, wanted: string) =>
  world.messages.filter(({ type }) => type === wanted).map(({ system }) => system);

function paid(world: any, kind: string, name: string, field: string): number {
  const notes = statesOf(world, "note").filter((note) => note.kind === kind && note.details.name === name);
  return sum(notes, (note) => (note.undone ? 0 : note.details[field]));
}

function heldBy({ system, items }: any): number {
  return (system.reserve ?? 0) + sum(items, ({ system }) => (system.tokens ?? 0) + (system.dice ?? 0));
}

/** A token is on a slip, in the reserve or an extra die, until it is rolled or paid. */
export function checkTokens(first: any, now: any): void {
  for (const actor of now.actors.filter(({ type }) => type === "villager")) {
    const start = first.actors.find(({ _id }) => _id === actor._id);
    const acts = statesOf(now, "act").filter((act) => act.actor === `Actor.${actor._id}`);
    const fates = acts.flatMap(({ fates }) => fates);
    const count = (kind: string) => fates.filter((fate) => fate.kind === kind).length;
    const placed = sum(fates, ({ kind, count }) => (kind === "placed" || kind === "consolidated" ? count : 0));
    const won = placed + sum(acts, (act) => act.reserved);
    const spent = sum(acts, (act) => act.dice.length - act.pool) + paid(now, "ransom", actor.name, "tokens");
    assert.equal(heldBy(actor), heldBy(start) + won - spent, `tokens: ${actor.name}'s do not add up`);
    const innocence = start.system.innocence + count("consolidated") - count("lost");
    assert.equal(actor.system.innocence, innocence, `tokens: ${actor.name}'s Innocence does not add up`);
    assert(acts.filter(({ phase }) => phase !== "done").length <= 1, `${actor.name} has two open acts`);
    assert(actor.items.filter(({ system }) => system.state === "fading").length <= 1, "two slips are fading");
    for (const { _id, system } of actor.items) {
      if (!["fading", "lost"].includes(system.state)) assert(!system.contrappasso, "a back is showing");
      else if (system.sealed?.text) assert.equal(system.contrappasso, `${BACK} Actor.${actor._id}.Item.${_id}`);
    }
  }
}

/** A hero earns 1 XP with each successful Jack once they can see it. */
export function checkXp(first: any, now: any): void {
  const draws = statesOf(now, "check")
    .filter(({ mode, revealed }) => mode !== "blind" || revealed)
    .flatMap((check) =>
      [check, check.attack?.guard].filter((draw) => !draw?.unseen || check.mode === "public" || check.revealed),
    );
  for (const { _id, name, system } of now.actors.filter(({ type }) => type === "hero")) {
    const jacks = draws.filter((draw) => draw?.actor === `Actor.${_id}` && draw.success && draw.value === JACK);
    const start = first.actors.find((actor) => actor._id === _id).system.xp;
    assert.equal(system.xp, start + jacks.length - paid(now, "xp", name, "amount"), `XP: ${name}'s does not add up`);
  }
}

/** `listed` is the deck as a client gives it to macros. */
export function checkDeck(now: any, listed: Record<string, string[]>): void {
  assert.deepEqual([...Object.values(listed).flat()].sort(), PACK.toSorted(), "deck: a card is lost or doubled");
  assert(now.cards.length <= 1, "deck: there are two");
  for (const { cards, flags } of now.cards) {
    assert.deepEqual(cards.map((card) => card.flags.soglia.code).sort(), PACK.toSorted(), "deck: a Card is missing");
    const slots = Object.values<string>(flags.soglia.places).filter((place) => place.startsWith("daily:"));
    assert.equal(new Set(slots).size, slots.length, "deck: two cards lie on one slot");
    assert.equal(listed.daily.length, slots.length, "deck: a daily card has no slot");
    const days = statesOf(now, "deal").filter(({ reason }) => reason === "day").length;
    assert.equal(flags.soglia.day ?? 1, 1 + days, "deck: the day is not the number of dawns");
  }
}

/** To all but the referee, a face-down card is in the pile. */
export function checkFaceDown(now: any): void {
  const holders = faceDownIn(now);
  const { places = {}, faceDown } = now.cards[0]?.flags.soglia ?? {};
  assert.equal(holders.length, faceDown?.count ?? 0, "deck: the face-down cards are miscounted");
  for (const [card, id] of holders) {
    const check = now.messages.find(({ _id }) => _id === id)?.system;
    assert.equal(places[card] ?? "pile", "pile", `drawn twice: ${card} is face down, and elsewhere too`);
    if (check) assert([check.card, check.attack?.guard?.card].includes(card), `deck: ${id} did not draw ${card}`);
  }
}
