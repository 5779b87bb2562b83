import fc from "fast-check";
import { expect, test } from "vitest";
import { isNarration } from "../../../src/core/referee/cards/move-table.ts";
import { ACT_MOVES } from "../../../src/wulfach/data/act-moves.ts";
import { lostTokens } from "../../../src/wulfach/rules/act.ts";
import { whyNot } from "../../../src/wulfach/rules/moves.ts";
import { placeable, roomInReserve, roomOn } from "../../../src/wulfach/rules/tokens.ts";
import { refusalOf, revision, standingSteps } from "../world.ts";
import { BOTH, ONLOOKER, OPPONENT, PLAYER, STAND_IN, Village } from "./village.ts";

const TYPES = ["push", "sacrifice", "rollExtra", "place", "keepTie", "concedeTie", "giveUp", "pass", "say"];
const SEATS = [PLAYER, OPPONENT, STAND_IN, BOTH, ONLOOKER];
const IDS = ["a", "b", "c"];

const die = (max) => fc.noBias(fc.integer({ min: 1, max }));
const dice = (faces) => fc.array(die(faces), { minLength: 1, maxLength: 3 });
const turn = fc.record({
  kind: fc.constantFrom("likely", "likely", "likely", "likely", "any", "undo", "undoEarlier"),
  pick: fc.noBias(fc.nat(9999)),
  counts: fc.array(fc.nat(3), { minLength: 4, maxLength: 4 }),
  face: die(6),
  d6s: dice(6),
  d20s: dice(12),
});
const evening = fc.record({
  slips: fc.record({ a: fc.nat(4), b: fc.nat(4), c: fc.nat(4) }),
  settings: fc.record({
    consolidateAt: fc.integer({ min: 3, max: 8 }),
    waitForTurn: fc.boolean(),
    autoInnocence: fc.boolean(),
  }),
  turns: fc.array(turn, { minLength: 30, maxLength: 80 }),
});

const sum = (list, of) => list.reduce((total, item) => total + of(item), 0);
const openCard = (village) => village.cards.find(({ state }) => state.phase !== "done");

function legalPlacing({ villager, settings }, act, wantsReserve) {
  let left = placeable(act, villager, settings);
  const take = (room) => {
    const count = Math.min(room, left);
    left -= count;
    return count;
  };
  const first = wantsReserve ? take(roomInReserve(act, villager)) : 0;
  const innocences = Object.fromEntries(villager.slips.map((slip) => [slip.id, take(roomOn(slip, settings))]));
  return { type: "place", innocences, reserve: first + left };
}

/** A move of a kind that is open. Giving up is kept rare, so that acts get as far as a sacrifice. */
function likelyMove(village, act, pick) {
  const open = TYPES.filter((type) => type !== "say" && !whyNot(act, type, BOTH, village.scene));
  const eager = open.filter((type) => type !== "giveUp" || open.length === 1 || pick % 5 === 0);
  const type = eager[pick % eager.length];
  if (type === "place") return legalPlacing(village, act, pick % 2);
  return { type, die: act.dice.findIndex(({ pushed }) => !pushed), innocence: IDS[pick % 3] };
}

function anyMove({ pick, counts: [a, b, c, reserve] }) {
  return { type: TYPES[pick % TYPES.length], die: a, innocence: IDS[b], innocences: { a, b, c }, reserve, text: "Hm" };
}

function takeTurn(village, card, turn) {
  const revealed = { die: turn.face, contrappasso: "Spite" };
  if (turn.kind === "likely") return village.move(likelyMove(village, card.state, turn.pick), BOTH, revealed, card);
  if (turn.kind === "any") return village.move(anyMove(turn), SEATS[turn.pick % SEATS.length], revealed, card);
  return village.undo(card);
}

/** Plays seeded evenings, calls `check` after every turn, and gives the kinds of step and refusal that came up. */
function afterEachTurn(check) {
  const seen = new Set();
  const property = fc.property(evening, ({ slips, settings, turns }) => {
    const village = new Village(slips, settings);
    for (const turn of turns) {
      if (!village.cards.length || (turn.kind === "likely" && !openCard(village)))
        village.begin(turn.d6s, ...turn.d20s);
      const earlier = turn.kind === "undoEarlier" && village.cards[turn.pick % village.cards.length];
      const card = earlier || (openCard(village) ?? village.cards.at(-1));
      const before = structuredClone({ world: village.world, state: card.state });
      const last = standingSteps(card.steps).at(-1);
      const refused = refusalOf(() => takeTurn(village, card, turn));
      const { type } = card.steps.at(-1);
      seen.add(refused ?? (type === "undo" ? `undo ${last.type}` : type));
      check({ village, card, before, refused, slips });
    }
  });
  fc.assert(property, { seed: 1917, numRuns: 120 });
  return [...seen];
}

const SLOW = { timeout: 120_000 };

test("W3 in random play a refused move changes nothing, and every kind of move and undo comes up", SLOW, () => {
  const seen = afterEachTurn(({ village, card, before, refused }) => {
    if (refused) expect({ world: village.world, state: card.state }).toEqual(before);
  });
  const undone = ["push", "rollExtra", "place", "keepTie", "concedeTie", "giveUp"].map((type) => `undo ${type}`);
  expect(seen).toEqual(expect.arrayContaining([...TYPES, ...undone, "undoFlip", "undoLaterAct", "undoDepended"]));
});

test("W9 in random play one act at most is open, and its player alone can always end it", SLOW, () => {
  afterEachTurn(({ village }) => {
    const open = village.cards.filter(({ state }) => state.phase !== "done");
    expect(open.length).toBeLessThanOrEqual(1);
    for (const { state } of open) {
      const copy = Object.assign(new Village(), structuredClone({ ...village, cards: [{ state, steps: [] }] }));
      const exit = { climbing: "giveUp", tied: "keepTie" }[state.phase] ?? legalPlacing(copy, state, false);
      expect(copy.move(exit, PLAYER).phase).toBe("done");
    }
  });
});

test("W10 in random play every token is on a slip, in the reserve, lost, or has become a die", SLOW, () => {
  afterEachTurn(({ village: { villager, cards }, slips }) => {
    const acts = cards.map(({ state }) => state);
    const won = sum(acts, (act) => (act.phase === "done" ? act.award : 0));
    const held = sum(villager.slips, (slip) => slip.tokens + slip.dice) + villager.reserve;
    const rolled = sum(acts, (act) => act.dice.length - act.pool);
    expect(held + rolled + sum(acts, lostTokens)).toBe(slips.a + slips.b + slips.c + won);
    expect(Math.min(...acts.map(lostTokens))).toBeGreaterThanOrEqual(0);
  });
});

test("W10 in random play undo restores the act and the character exactly, narration aside", SLOW, () => {
  const earlier = new WeakMap();
  const moves = (village) => sum(village.cards, ({ steps }) => revision(steps));
  afterEachTurn(({ village, card, before, refused }) => {
    const step = card.steps.at(-1);
    if (refused || isNarration(ACT_MOVES, step.type)) return;
    if (step.type !== "undo") return void earlier.set(step, { ...before, moves: moves(village) });
    const was = earlier.get(standingSteps(card.steps.slice(0, -1)).at(-1));
    expect(card.state).toEqual({ ...was.state, lines: card.state.lines, turn: card.state.turn });
    if (moves(village) === was.moves + 1) expect(village.world).toEqual(was.world);
  });
});

test("W16 in random play at most one slip is fading, and only it has extra dice", SLOW, () => {
  afterEachTurn(({ village: { villager } }) => {
    const fading = villager.slips.filter((slip) => slip.state === "fading");
    expect(fading.length).toBeLessThanOrEqual(1);
    expect(villager.slips.filter((slip) => slip.dice > 0)).toEqual(fading);
  });
});

test("W17 in random play Innocence follows the slips consolidated and lost", SLOW, () => {
  afterEachTurn(({ village: { villager, settings } }) => {
    const change = sum(villager.slips, ({ state }) => ({ consolidated: 1, lost: -1 })[state] ?? 0);
    expect(villager.innocence).toBe(4 + (settings.autoInnocence ? change : 0));
  });
});
