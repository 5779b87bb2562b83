import { expect, test } from "vitest";
import { LIMITS } from "../../../src/core/rules/limits.ts";
import { refusalOf } from "../world.ts";
import { BOTH, ONLOOKER, OPPONENT, PLAYER, STAND_IN, Village } from "./village.ts";

const say = (text) => ({ type: "say", text });

test("W2 a GM who stands in speaks as the opponent", () => {
  const act = new Village().begin([3], 9).move(say("Torches"), STAND_IN);
  expect(act).toMatchObject({ opponent: "rival", lines: [{ side: "opponent", text: "Torches" }] });
});

test("W2 someone on both sides speaks for whichever has the turn", () => {
  const village = new Village().begin([3], 9);
  village.move(say("Torches"), BOTH);
  expect(village.move(say("I run"), BOTH).lines.map(({ side }) => side)).toEqual(["opponent", "player"]);
});

test("W3 only the player moves the dice, and nobody else joins in", () => {
  const village = new Village().begin([3], 9);
  expect(refusalOf(() => village.move({ type: "push", die: 0 }, OPPONENT))).toBe("notYours");
  expect(refusalOf(() => village.move("giveUp", ONLOOKER))).toBe("notYours");
  expect(refusalOf(() => village.move(say("I help"), ONLOOKER))).toBe("notInAct");
  expect(refusalOf(() => village.move("pass", PLAYER))).toBe("notOpponent");
});

test("W3 the act of a deleted character takes no move", () => {
  const village = new Village().begin([3], 9);
  delete village.world.villager;
  expect(refusalOf(() => village.push(0))).toBe("actorGone");
});

test("W5 the highest d20 is the threshold", () => {
  expect(new Village().begin([1], 4, 17, 9).act).toMatchObject({ threshold: 17, d20s: [4, 17, 9] });
});

test.each([1, 20])("W6 an act opens with no sum and no verdict, against %i too", (threshold) => {
  expect(new Village().begin([6, 6], threshold).act).toMatchObject({ total: 0, phase: "climbing", outcome: null });
});

test("W7 the opponent speaks first, and again after each push that falls short", () => {
  const village = new Village().begin([2, 5], 12);
  expect(village.act.turn).toBe("opponent");
  expect(village.move(say("Mud"), OPPONENT).turn).toBe("player");
  expect(village.push(1)).toMatchObject({ total: 5, turn: "opponent" });
  expect(village.move(say("I wade"), PLAYER).turn).toBe("opponent");
});

test.each([0, 2, -1, 0.5])("W7 die %d cannot be pushed, being pushed already or not there", (die) => {
  const village = new Village().begin([2, 5], 12);
  village.push(0);
  expect(refusalOf(() => village.push(die))).toBe("noSuchDie");
});

test("W7 when waiting for each turn, a push needs the opponent's line or pass, and giving up does not", () => {
  const village = new Village({}, { waitForTurn: true }).begin([1, 2, 3], 20);
  expect(refusalOf(() => village.push(0))).toBe("waitForOpponent");
  village.move(say("Mud"), OPPONENT);
  village.push(0);
  expect(refusalOf(() => village.push(1))).toBe("waitForOpponent");
  village.move("pass", OPPONENT);
  expect(village.push(1).total).toBe(3);
  expect(village.move("giveUp").phase).toBe("done");
});

test("W7 a full transcript takes no more lines, and play goes on", () => {
  const village = new Village().begin([3], 9);
  for (let line = 0; line < LIMITS.lines; line++) village.move(say("On"), OPPONENT);
  expect(refusalOf(() => village.move(say("On"), OPPONENT))).toBe("tooManyLines");
  expect(village.push(0).total).toBe(3);
});

test("W8 the climb ends the moment the threshold is passed, and unpushed dice count for nothing", () => {
  const village = new Village().begin([6, 6, 6], 4);
  expect(village.push(0)).toMatchObject({ phase: "placing", outcome: "won", award: 2 });
  expect(refusalOf(() => village.push(1))).toBe("notNow");
  expect(refusalOf(() => village.move("giveUp"))).toBe("notNow");
});

test("W8 the player narrates the outcome", () => {
  const village = new Village().climb([6], 4);
  expect(village.act.turn).toBe("player");
  expect(village.move(say("I am over the wall"), BOTH).lines[0].side).toBe("player");
});

test.each([[[]], [[0]], [[0, 1]]])("W9 giving up after pushing %j changes nothing but the act", (pushed) => {
  const village = new Village({ a: 3 }).begin([2, 2], 9);
  const before = village.villager;
  pushed.forEach((die) => village.push(die));
  expect(village.move("giveUp")).toMatchObject({ phase: "done", outcome: "gaveUp", award: 0 });
  expect(village.villager).toEqual(before);
});

test("W11 a tie waits for the player, who may win with no tokens", () => {
  const village = new Village({ a: 0 }).begin([5, 6], 5);
  expect(village.push(0)).toMatchObject({ phase: "tied", outcome: null });
  expect(refusalOf(() => village.push(1))).toBe("notNow");
  expect(village.move("keepTie")).toMatchObject({ phase: "done", outcome: "won", award: 0, turn: "player" });
});

test("W11 conceding a tie gives two tokens, and the opponent narrates", () => {
  const act = new Village().climb([5], 5).move("concedeTie");
  expect(act).toMatchObject({ phase: "placing", outcome: "conceded", award: 2, turn: "opponent" });
});

test.each([4, 6])("W11 a total of 5 against %i is no tie to keep or concede", (threshold) => {
  const village = new Village().climb([5], threshold);
  expect(["keepTie", "concedeTie"].map((type) => refusalOf(() => village.move(type)))).toEqual(["notNow", "notNow"]);
});
