import { createHash } from "node:crypto";
import { declare } from "../../../src/caos/rules/check.ts";
import { newDay } from "../../../src/caos/rules/deals.ts";
import { asSeen, pileOf, readPlaces } from "../../../src/caos/rules/deck.ts";
import { DEFAULT_RULES } from "../../../src/caos/rules/house-rules.ts";
import { play, rewind } from "../../../src/caos/rules/moves.ts";
import { apply, record, undo } from "../world.ts";

export const GM = { gm: true, owner: true, target: true };
export const OWNER = { gm: false, owner: true, target: false, requester: true };
export const TARGET = { gm: false, owner: false, target: true };
export const ONLOOKER = { gm: false, owner: false, target: false };

export function seeded(seed) {
  let count = 0;
  return () => createHash("sha256").update(`${seed} ${count++}`).digest().readUInt32BE() / 2 ** 32;
}

function noDraw() {
  throw new Error("No card should have been drawn");
}

export const score = (value, max = value) => ({ value, max });

export function power(id, { loss, ...fields } = {}) {
  const base = { id, name: id, cost: 15, rank: "major", stat: "agi", description: "", sideEffect: "Hiccups" };
  return { ...base, ...fields, loss: { pf: 0, pp: 0, agi: 0, ...loss } };
}

/** The deck, two heroes (`ada` has a power, `bo` none) and an NPC (`thug`). `ada` acts unless told otherwise. */
export class City {
  world = { deck: { flags: { soglia: { day: 1, places: {}, jokers: {} } } } };
  cards = [];
  addDaily = true;
  rules = {};

  constructor({ ada, bo, thug } = {}) {
    this.add("ada", { powers: [power("time", { loss: { agi: 2 } })], ...ada });
    this.add("bo", bo);
    this.add("thug", { hero: false, ...thug });
  }

  add(id, fields) {
    const scores = { pf: score(20), pp: score(7), agi: score(8) };
    const rest = { hero: true, dead: false, xp: 0, bonus: 8, defence: null, powers: [], spent: {} };
    this.world[id] = { system: structuredClone({ ...scores, ...rest, ...fields }) };
  }

  character(id) {
    if (!this.world[id]) return null;
    const { powers, spent, ...system } = structuredClone(this.world[id].system);
    const stored = { pf: system.pf, pp: system.pp, agi: system.agi };
    const advances = Object.values<any>(system.advances ?? {}).filter(({ stands }) => stands);
    return {
      id,
      uuid: id,
      name: id,
      ...system,
      stored,
      advances,
      powers: powers.map((p) => ({ ...p, spent: spent[p.id] ?? 0 })),
    };
  }

  get deck() {
    const { day, places, jokers, faceDown } = this.world.deck.flags.soglia;
    const exists = (id, slot) => {
      const system = this.world[id]?.system;
      return Boolean(system) && ["pf", "pp", "agi", ...system.powers.map((p) => p.id)].includes(slot);
    };
    return { uuid: "deck", day, jokers, places: readPlaces(places, exists, faceDown?.sealed.$secret) };
  }

  get state() {
    return this.cards.at(-1).state;
  }

  lay(places) {
    Object.assign(this.world.deck.flags.soglia.places, places);
    return this;
  }

  /** Randomness that draws the given cards from the pile, and no more. */
  stacked(...cards) {
    const pile = pileOf(asSeen(this.deck.places));
    return () => {
      const index = pile.indexOf(cards.shift() ?? noDraw());
      if (index < 0) throw new Error("That card is not in the pile");
      const roll = (index + 0.5) / pile.length;
      pile.splice(index, 1);
      return roll;
    };
  }

  scene({ actor, target, message }) {
    const { deck, addDaily } = this;
    const rules = { ...DEFAULT_RULES, addDaily, ...this.rules };
    return { actor: this.character(actor), target: this.character(target), deck, rules, message };
  }

  declare({ actor = "ada", target, byGM = false, ...declared } = {}) {
    const card = { actor, target, message: `m${this.cards.length}`, steps: [{ type: "check" }] };
    const usual = { stat: "agi", threshold: 12, bonus: 0, label: "", mode: "public" };
    this.cards.push({ ...card, state: declare({ ...usual, ...declared }, this.scene(card), byGM) });
    return this;
  }

  move(move, seat = GM, random = noDraw, card = this.cards.at(-1)) {
    const full = typeof move === "string" ? { type: move } : move;
    return record(this.world, card, full.type, play(card.state, full, seat, this.scene(card), random));
  }

  /** Declares a check and draws the given card for it. */
  check(card, declared) {
    return this.declare(declared).move("draw", OWNER, this.stacked(card));
  }

  defend(card, bonus) {
    return this.move({ type: "defend", ...bonus }, TARGET, this.stacked(card)).attack;
  }

  wild(value, seat = OWNER) {
    return this.move({ type: "wild", value, suit: "H" }, seat);
  }

  threshold(threshold) {
    return this.move({ type: "threshold", threshold });
  }

  deal({ hands, effects }) {
    apply(this.world, effects);
    return hands;
  }

  dawn(sleepers = ["ada", "bo"], random = seeded("dawn")) {
    const heroes = sleepers.map((id) => this.character(id));
    return this.deal(newDay(this.deck, heroes, random));
  }

  undo(card = this.cards.at(-1)) {
    return undo(this.world, card, (step) => rewind(card.state, step, this.scene(card)));
  }
}
