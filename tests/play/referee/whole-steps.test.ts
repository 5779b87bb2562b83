import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { outcome, pay, PLACED, placing, RESERVE, reserveOf, seated, UNPLACED, winAct } from "./scene.ts";

/** The card, the slip, the actor and the chronicle. */
const CRASHES = [1, 2, 3, 4].flatMap((write) => (["before", "after"] as const).map((when) => ({ write, when })));

describe.each(GENERATIONS)("a step is whole or absent, on generation %i", (generation) => {
  async function beforePlacing(...others: string[]) {
    const [table, gm, player] = await seated(["Gamemaster", "Player 1", ...others], { generation });
    return { table, gm, player, place: await winAct(table, gm, player) };
  }

  test.each(CRASHES)("another GM finishes it when the referee dies $when write $write", async ({ write, when }) => {
    const { table, gm, player, place } = await beforePlacing("Assistant");
    gm.killAtWrite(write, when);
    expect(await outcome(table, place())).toBe("made");
    await table.advance(10_000);
    expect([gm.closed, placing(player)]).toEqual([true, PLACED]);
  });

  test.each([
    { when: "before" as const, told: "noGM", left: UNPLACED },
    { when: "after" as const, told: "unfinished", left: PLACED },
  ])("the only GM dies $when writing the card, and comes back twice", async ({ when, told, left }) => {
    const { table, gm, player, place } = await beforePlacing();
    gm.killAtWrite(1, when);
    expect(await outcome(table, place())).toBe(told);
    for (let reloads = 0; reloads < 2; reloads++) {
      await gm.reload();
      await table.advance(5000);
      expect(placing(player)).toEqual(left);
    }
  });

  test.each(["refused", "vetoed"])("nothing changes when the card's write is %s", async (how) => {
    const { table, gm, player, place } = await beforePlacing();
    let blocking = true;
    if (how === "refused") table.faults.refuseWrite = () => blocking;
    else gm.window.Hooks.on("preUpdateChatMessage", () => !blocking);
    expect([await outcome(table, place()), placing(player)]).toEqual(["writeFailed", UNPLACED]);
    blocking = false;
    await table.until(place());
    await table.settle();
    expect(placing(player)).toEqual(PLACED);
  });

  test.each(["refused", "vetoed"])("an effect that is %s holds up play, and is tried until it lands", async (how) => {
    const { table, gm, player, place } = await beforePlacing();
    let blocking = true;
    if (how === "refused") table.faults.refuseWrite = ({ type }) => blocking && type === "Item";
    else gm.window.Hooks.on("preUpdateItem", () => !blocking);
    expect([await outcome(table, place()), await outcome(table, pay(player))]).toEqual(["unfinished", "blocked"]);
    await table.advance(12_000);
    blocking = false;
    await table.advance(6000);
    expect(placing(player)).toEqual(PLACED);
  });

  test("a recorded move is never reported as one to try again, even by a later referee", async () => {
    const { table, gm, place } = await beforePlacing("Assistant");
    table.faults.refuseWrite = ({ type }) => type === "Item";
    gm.killAtWrite(1, "after");
    expect(await outcome(table, place())).toBe("unfinished");
  });

  test("a step that the next request finishes still gets its page", async () => {
    const { table, player, place } = await beforePlacing();
    table.faults.refuseWrite = ({ type }) => type === "Item";
    await outcome(table, place());
    await table.settle();
    table.faults.refuseWrite = undefined;
    await table.until(pay(player));
    await table.settle();
    expect(placing(player)).toEqual({ ...PLACED, reserve: RESERVE });
  });

  test("a caller has the whole step when its promise resolves, even if the reply overtakes the writes", async () => {
    const { table, player, place } = await beforePlacing();
    table.faults.slowWrites = 500;
    expect(await table.until(place().then(() => placing(player)))).toEqual({ ...PLACED, pages: 0 });
    expect(await table.until(pay(player).then(() => reserveOf(player)))).toBe(RESERVE);
  });

  test("a refused page holds up nothing, and is written later", async () => {
    const { table, player, place } = await beforePlacing();
    table.faults.refuseWrite = ({ type }) => type === "JournalEntry";
    expect([await outcome(table, place()), await outcome(table, pay(player))]).toEqual(["made", "made"]);
    await table.settle();
    table.faults.refuseWrite = undefined;
    await table.until(pay(player));
    await table.settle();
    expect(placing(player)).toEqual({ ...PLACED, reserve: RESERVE - 1 });
  });

  test("deleting the card of a step that cannot be finished lets the table go on", async () => {
    const { table, gm, player, place } = await beforePlacing();
    gm.window.Hooks.on("preUpdateItem", () => false);
    await outcome(table, place());
    await table.until(gm.game.messages.contents[0].delete());
    expect([await outcome(table, pay(player)), reserveOf(player)]).toEqual(["made", RESERVE]);
  });
});
