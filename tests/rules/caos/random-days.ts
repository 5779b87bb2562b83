import fc from "fast-check";
import { dealMissing } from "../../../src/caos/rules/deals.ts";
import { dealInitiative } from "../../../src/caos/rules/initiative.ts";
import { whyNot } from "../../../src/caos/rules/seats.ts";
import { refusalOf, standingSteps } from "../world.ts";
import { City, GM, ONLOOKER, OWNER, power, seeded, TARGET } from "./city.ts";

export const TYPES = ["draw", "wild", "defend", "damage", "threshold", "reveal", "extraDamage", "withdraw", "canon"];
const MODES = ["public", "public", "blind", "gm", "self"];
const WEIGHTS = { declare: 8, likely: 20, any: 3, undo: 7, fight: 2, dawn: 1, missing: 2, change: 2 };

const number = fc.noBias(fc.nat(9999));
const kind = fc.noBias(fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([name, n]) => Array(n).fill(name))));
const turns = fc.array(fc.record({ kind, a: number, b: number, c: number }), { minLength: 80, maxLength: 140 });

const pick = (list, n) => list[n % list.length];
const people = (city) => Object.keys(city.world).filter((id) => id !== "deck");
export const heroes = (city) => people(city).filter((id) => city.world[id].system.hero);

function moveOf(type, n) {
  return { type, threshold: 5 + (n % 20), value: pick([2, 11, 11, 13], n), suit: "S", amount: n % 5, text: "So" };
}

/** Adds or deletes a hero or a power, by choice in the middle of that hero's check. Ids are never used twice. */
function changeCast(city, card, id, { a, b }) {
  const hero = heroes(city).find((id) => id === card.actor) ?? pick(heroes(city), b);
  if (!hero || a % 4 === 0) city.add(id);
  else if (a % 4 === 1) Reflect.deleteProperty(city.world, hero);
  else if (a % 4 === 2) city.world[hero].system.powers.push(power(id, { loss: { pf: 1, pp: 1 } }));
  else city.world[hero].system.powers.pop();
}

function takeTurn(city, card, turn, index, random) {
  const { a, b, c } = turn;
  const actor = pick(people(city), a);
  switch (turn.kind) {
    case "declare": {
      const target = b % 2 ? pick(people(city), c) : undefined;
      const power = pick([undefined, ...city.character(actor).powers], b >> 1)?.id;
      return city.declare({ actor, target, power, threshold: pick([null, 8, 16, 25], c), mode: pick(MODES, b) });
    }
    case "likely": {
      // Mostly the first open move, which takes the check forward.
      const open = TYPES.filter((type) => !whyNot(card.state, type, GM, city.scene(card)));
      return city.move(moveOf(pick(open, a % 3 ? 0 : b) ?? "draw", c), GM, random, card);
    }
    case "any":
      return city.move(moveOf(pick(TYPES, a), c), pick([GM, OWNER, TARGET, ONLOOKER], b), random, card);
    case "undo":
      return city.undo(card);
    case "fight": {
      const fighters = Array.from({ length: 1 + (a % 48) }, (_, agi) => ({ uuid: "", name: "", agi, hidden: false }));
      return city.deal(
        dealInitiative(
          city.deck,
          fighters.map((one) => [one]),
          random,
        ),
      );
    }
    case "dawn":
      return city.dawn(
        heroes(city).filter((_, n) => (a + n) % 4),
        random,
      );
    case "missing":
      return city.deal(dealMissing(city.deck, city.character(actor), random));
    case "change":
      return changeCast(city, card, `new${index}`, turn);
  }
}

/** Plays seeded days, calls `check` after every turn, and gives the kinds of turn, step and refusal that came up. */
export function afterEachTurn(check) {
  const seen = new Set();
  const property = fc.property(number, fc.boolean(), turns, (seed, addDaily, turns) => {
    const city = Object.assign(new City(), { addDaily }).declare();
    const random = seeded(seed);
    turns.forEach((turn, index) => {
      const card = turn.c % 5 ? city.cards.at(-1) : pick(city.cards, turn.b);
      const before = { ...structuredClone({ world: city.world, state: card.state }), places: city.deck.places };
      const [steps, last] = [card.steps.length, standingSteps(card.steps).at(-1)];
      let draws = 0;
      let result;
      const counting = () => (draws++, random());
      const refused = refusalOf(() => (result = takeTurn(city, card, turn, index, counting)));
      const step = card.steps[steps];
      const undone = step?.type === "undo" ? last : null;
      seen.add(refused ?? (undone ? `undo ${undone.type}` : (step?.type ?? turn.kind)));
      check({ city, card, kind: turn.kind, before, refused, result, step, undone, draws });
    });
  });
  fc.assert(property, { seed: 54, numRuns: 60 });
  return [...seen];
}
