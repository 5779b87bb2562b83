import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";
import { TOY, toyTable } from "./toy-table.ts";

test("virtual time follows the frames by itself, and timers only when told", async () => {
  const { table, gm, pawn } = await toyTable({ latency: 300 });
  const start = table.now;
  const timer = new Promise((resolve) => gm.window.setTimeout(resolve, 5000));
  await pawn.update({ name: "A" });
  expect(table.now - start).toBe(300);
  await table.advance(1000);
  expect(gm.window.Date.now() - start).toBe(1300);
  await table.until(timer);
  expect(table.now - start).toBe(5000);
});

test("a real clock runs timers unasked", async () => {
  const { gm } = await toyTable({ clock: "real", latency: 4 });
  expect(await new Promise((resolve) => gm.window.setTimeout(resolve, 5, "rang"))).toBe("rang");
});

test("delayed frames keep their order, and messages can be dropped or repeated", async () => {
  const { table, gm, player } = await toyTable();
  const heard: number[] = [];
  gm.game.socket.on("system.toy", (n: number) => heard.push(n));
  table.faults.delay = ({ frame }) => 100 - 10 * Number(frame.args?.[0]);
  table.faults.copies = ({ frame, direction }) => (direction === "up" ? [1, 0, 2][Number(frame.args?.[0])]! : 1);
  for (const n of [0, 1, 2]) player.game.socket.emit("system.toy", n);
  await table.settle();
  expect(heard).toEqual([0, 2, 2]);
  expect(gm.frames?.at(-1)).toContain("system.toy");
});

test.each([
  ["before", 1],
  ["after", 2],
] as const)("a client killed %s its second write leaves %i applied", async (when, hp) => {
  const { table, gm, pawn, mine } = await toyTable();
  gm.killAtWrite(2, when);
  for (const value of [1, 2, 3]) void pawn.update({ "system.hp": value });
  await table.settle();
  expect([mine.system.hp, gm.closed]).toEqual([hp, true]);
});

test("a client without its socket misses updates for good", async () => {
  const { table, player, pawn, mine } = await toyTable();
  const events: string[] = [];
  for (const event of ["disconnect", "connect"]) player.game.socket.on(event, () => events.push(event));
  player.dropSocket();
  await pawn.update({ "system.hp": 1 });
  player.reconnect();
  await table.settle();
  expect([events, mine.system.hp]).toEqual([["disconnect", "connect"], 5]);
});

test("a refused write changes nothing, and a snapshot opens as a world", async () => {
  const { table, pawn } = await toyTable();
  table.faults.refuseWrite = ({ type }) => type === "Actor";
  await expect(pawn.update({ name: "B" })).rejects.toThrow("refused");
  const later = await openTable({ system: TOY, world: table.snapshot() });
  expect((await later.join("Player 2", { render: false })).game.actors.get(pawn.id).name).toBe("Pawn");
});

test("a page can read a fetched file as a data URL (MDN FileReader)", async () => {
  const { window } = (await toyTable()).gm;
  const reader = new window.FileReader();
  reader.readAsDataURL(await (await window.fetch("systems/toy/lang/it.json")).blob());
  await new Promise((resolve) => reader.addEventListener("load", resolve));
  expect(reader.result).toMatch(/^data:application\/json;base64,ey/);
});

test("a page can close and open its own socket (socket.io/docs/v4/client-api)", async () => {
  const { table, gm, player } = await toyTable();
  const isHere = () => table.settle().then(() => gm.game.users.get(player.userId).active);
  expect([player.game.socket.disconnect().connected, await isHere()]).toEqual([false, false]);
  expect([player.game.socket.connect().connected, await isHere()]).toEqual([true, true]);
});
