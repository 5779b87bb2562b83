import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import type { Client, Table } from "../../support/table.ts";
import { characterOf, outcome, pay, PLACED, placing, RESERVE, reserveOf, seated, sendRaw, winAct } from "./scene.ts";

/** Sets a value as the sheet does, and gives the note. */
async function setByHand(table: Table, gm: Client, type: string, path: string, value: number): Promise<any> {
  const sheet = await table.until<any>(characterOf(gm, type).sheet.render({ force: true }));
  const field = sheet.element.querySelector(`[name="${path}"]`);
  field.value = String(value);
  for (const event of ["input", "change"]) field.dispatchEvent(new gm.window.Event(event, { bubbles: true }));
  await table.advance(1000);
  return gm.game.messages.contents.at(-1);
}

const undo = (table: Table, { game }: Client, { id }: any) =>
  outcome(table, game.soglia.move(game.messages.get(id), { type: "undo" }));

describe.each(GENERATIONS)("Undo never leaves a value that nobody chose, on generation %i", (generation) => {
  const seat = () => seated(["Gamemaster", "Player 1"], { generation });

  test.each([[[4]], [[4, 8]]])(
    "Fear set from 5 to 8, then to %j: the first is undone only after those",
    async (later) => {
      const [table, gm] = await seat();
      const fear = () => characterOf(gm, "villager").system.fear;
      await table.write("update", "Actor", [{ _id: characterOf(gm, "villager").id, "system.fear": 5 }]);
      const notes: any[] = [];
      for (const value of [8, ...later]) notes.push(await setByHand(table, gm, "villager", "system.fear", value));
      expect([await undo(table, gm, notes[0]), fear()]).toEqual(["undoDepended", later.at(-1)]);
      for (const note of notes.toReversed()) expect(await undo(table, gm, note)).toBe("made");
      expect(fear()).toBe(5);
    },
  );

  test.each([4, 10])("C20: PP set from 9 to %i is not undone after a New Day", async (value) => {
    const [table, gm] = await seat();
    await table.write("update", "Actor", [{ _id: characterOf(gm, "hero").id, "system.pp": { value: 9, max: 10 } }]);
    const note = await setByHand(table, gm, "hero", "system.pp.value", value);
    await table.until(gm.game.soglia.caos.newDay());
    expect([await undo(table, gm, note), characterOf(gm, "hero").system.pp.value]).toEqual(["undoDepended", 10]);
  });

  test("the same holds for corrections made in format 1", async () => {
    const world = JSON.parse(readFileSync("tests/fixtures/worlds/format-1.json", "utf8"));
    const { actors, messages } = world.documents;
    const villager = actors.find(({ type }: any) => type === "villager");
    const note = messages.find(({ type }: any) => type === "note");
    const effect = { target: `Actor.${villager._id}`, path: "system.fear", add: 3, max: 30 };
    const details = { name: villager.name, subject: "", from: "5", to: 8 };
    Object.assign(note.system, { kind: "override", details, steps: [{ ...note.system.steps[0], effects: [effect] }] });
    villager.system.fear = 4;
    const [table, gm] = await seated(["Gamemaster"], { generation, world });
    expect(await undo(table, gm, { id: note._id })).toBe("undoDepended");
    await table.write("update", "Actor", [{ _id: villager._id, "system.fear": 8 }]);
    expect([await undo(table, gm, { id: note._id }), gm.game.actors.get(villager._id).system.fear]).toEqual([
      "made",
      5,
    ]);
  });

  test("a payment is undone after another, but not after the reserve was set, even if that note is gone", async () => {
    const [table, gm, player] = await seat();
    const [first, second] = [await table.until(pay(player)), await table.until(pay(player))];
    expect([await undo(table, gm, first), reserveOf(gm)]).toEqual(["made", RESERVE - 1]);
    await table.until((await setByHand(table, gm, "villager", "system.reserve", 2)).delete());
    await gm.reload();
    expect([await undo(table, gm, second), reserveOf(gm)]).toEqual(["undoDepended", 2]);
  });

  test("a player's undo ends with the block, and yesterday's consolidation stands", async () => {
    const [table, gm, player] = await seat();
    const message = await table.until<any>((await winAct(table, gm, player))());
    for (let turns = 0; turns < 2; turns++) {
      await table.until(gm.game.soglia.wulfach.turnBlock());
      expect(await undo(table, player, message)).toBe("undoTooLate");
    }
    expect(placing(player)).toMatchObject({ ...PLACED, pages: expect.any(Number) });
    expect(await undo(table, gm, message)).toBe("made");
  });

  test("a player's undo ends with their character's next act", async () => {
    const [table, gm, player] = await seat();
    const place = await winAct(table, gm, player);
    const message = await table.until<any>(place());
    expect(await undo(table, player, message)).toBe("made");
    await table.until(place());
    const { wulfach, move } = player.game.soglia;
    const next = await table.until(wulfach.act(characterOf(player, "villager"), { pairing: "fear" }));
    await table.until(move(next, { type: "giveUp" }));
    expect(await undo(table, player, message)).toBe("undoTooLate");
  });

  test("a change made while the GM prepares is applied once, though its referee dies before answering", async () => {
    const [table, gm, assistant] = await seated(["Gamemaster", "Assistant"], { generation });
    const input = { target: characterOf(gm, "villager").uuid, path: "system.reserve", value: 2, relative: true };
    gm.killAtWrite(1, "after");
    const id = sendRaw(assistant, { command: "correct", input });
    await table.advance(1000);
    const other = await table.join("Assistant", { render: false });
    await table.advance(5000);
    sendRaw(assistant, { id, command: "correct", input });
    await table.advance(1000);
    expect([gm.closed, reserveOf(other)]).toEqual([true, RESERVE + 2]);
  });
});
