// Sources: developer.chrome.com/docs/web-platform/page-lifecycle-api and /blog/timer-throttling-in-chrome-88.
import { expect, test } from "vitest";
import { toyTable } from "./toy-table.ts";

test.each([
  ["timers", ["tick", 1, 2, 3]],
  ["frames", [1, 2, 3, "tick"]],
] as const)("a frozen tab stays connected, does nothing, and wakes to its %s first", async (first, order) => {
  const { table, gm, player } = await toyTable();
  const heard: unknown[] = [];
  gm.game.socket.on("system.toy", (n: number) => heard.push(n));
  gm.window.setInterval(() => heard.push("tick"), 1000);
  const cancelled = gm.window.setTimeout(() => heard.push("cancelled"), 10);
  gm.freeze();
  for (const n of [1, 2, 3]) player.game.socket.emit("system.toy", n);
  await table.advance(60_000);
  expect([heard, player.game.users.activeGM?.id]).toEqual([[], gm.userId]);
  gm.wake(first);
  gm.window.clearTimeout(cancelled);
  player.game.socket.emit("system.toy", 4);
  await table.settle();
  expect(heard.filter((entry) => entry !== 4)).toEqual(order);
  expect(heard.filter(Number.isInteger)).toEqual([1, 2, 3, 4]);
  expect(gm.window.performance.now()).toBeLessThan(1000);
});

test("a background tab gets its frames at once and its timers late", async () => {
  const { table, player, pawn, mine } = await toyTable();
  let ticks = 0;
  player.window.setInterval(() => ticks++, 100);
  player.throttle(60_000);
  await pawn.update({ "system.hp": 1 });
  await table.advance(150_000);
  expect([mine.system.hp, ticks, player.document.hidden]).toEqual([1, 2, true]);
  player.throttle(0);
  await table.advance(1000);
  expect([ticks, player.document.hidden]).toEqual([13, false]);
});

test("sessionStorage survives a page that reloads itself (MDN Window/sessionStorage, types debouncedReload)", async () => {
  const { table, gm } = await toyTable();
  const before = gm.window;
  before.sessionStorage.setItem("draft", "Half a line");
  before.foundry.utils.debouncedReload();
  await table.advance(1000);
  expect([gm.window === before, gm.game.ready]).toEqual([false, true]);
  expect(gm.window.sessionStorage.getItem("draft")).toBe("Half a line");
});
