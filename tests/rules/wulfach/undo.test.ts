import { expect, test } from "vitest";
import { payRansom } from "../../../src/wulfach/rules/tokens.ts";
import { apply, refusalOf } from "../world.ts";
import { OPPONENT, Village } from "./village.ts";

/** A village that has put three tokens on a slip and one in the reserve. */
function placed(tokens) {
  const village = new Village({ a: tokens, b: 0 }).climb([6], 2);
  village.place({ a: 3 }, 1);
  return village;
}

test("W3 an act is not reopened while a later one is open", () => {
  const village = placed(0).begin([1], 9);
  expect(refusalOf(() => village.undo(village.cards[0]))).toBe("undoLaterAct");
});

test("W5 the roll cannot be undone", () => {
  expect(refusalOf(() => new Village().begin([1], 9).undo())).toBe("undoRoll");
});

test("W7 undoing a push keeps what was said since, and the player may push at once", () => {
  const village = new Village().climb([3], 9);
  village.move({ type: "say", text: "Mud" }, OPPONENT);
  village.settings.waitForTurn = true;
  expect(village.undo()).toMatchObject({ total: 0, lines: [{ text: "Mud" }] });
  expect(village.push(0).total).toBe(3);
});

test("W10 undoing a placing keeps later changes that do not rest on it", () => {
  const village = placed(0).climb([6], 3);
  village.place({ a: 1, b: 1 }, 1);
  expect(village.undo(village.cards[0]).phase).toBe("placing");
  expect(village.villager).toMatchObject({ reserve: 1, slips: [{ tokens: 1 }, { tokens: 1 }] });
});

test("W12 a placing stands once a later one has consolidated its slip", () => {
  const village = placed(0).climb([6], 1);
  village.place({ a: 5 });
  expect(refusalOf(() => village.undo(village.cards[0]))).toBe("undoDepended");
});

test("W14 the flip is final, and so is the placing whose tokens it spent", () => {
  const village = placed(0).climb([1], 20);
  village.sacrifice("a");
  expect(refusalOf(() => village.undo())).toBe("undoFlip");
  village.move("giveUp");
  expect(refusalOf(() => village.undo(village.cards[0]))).toBe("undoDepended");
});

test("W16 a loss is not undone while another slip is fading", () => {
  const village = new Village({ a: { state: "fading", dice: 1 }, b: 2 }).climb([1], 20);
  village.roll(1);
  village.move("giveUp");
  village.climb([1], 20).sacrifice("b");
  village.move("giveUp");
  village.undo(village.cards[0]);
  expect(refusalOf(() => village.undo(village.cards[0]))).toBe("undoDepended");
});

test("W17 undoing a consolidation takes back the point of Innocence", () => {
  const village = placed(5);
  village.undo();
  expect(village.villager).toMatchObject({ innocence: 4, reserve: 0, slips: [{ state: "intact", tokens: 5 }, {}] });
});

test("W19 a placing stands once its reserve token has paid a ransom", () => {
  const village = placed(0);
  apply(village.world, payRansom(village.villager, 1));
  expect(refusalOf(() => village.undo())).toBe("undoDepended");
});
