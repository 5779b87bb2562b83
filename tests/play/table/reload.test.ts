import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { scene, textOf } from "./scene.ts";

const agoMs = (entry, name) => -parseFloat(entry.querySelector("[data-card]").style.getPropertyValue(name));

describe.each(GENERATIONS)("Reload, pop-out on V%i", (generation) => {
  test("a reload in mid-act keeps the step, and replays no timer, hook, announcement or dialog", async () => {
    const { table, gm, player, act, check, move, click } = await scene(generation);
    await check("AS");
    await check("joker-red");
    const message = await act(9, [4, 2]);
    expect(agoMs(player.card(message), "--since-shown")).toBeLessThan(2000);
    await move(player, message, "push", { die: 0 });
    const [before, writes] = [textOf(player.card(message)), table.writes];

    const hooks = [];
    const again = await table.join("Player 1");
    for (const name of ["actFinished", "checkFinished"])
      again.window.Hooks.on(`soglia.${name}`, () => void hooks.push(name));
    player.close();
    await gm.reload();
    await table.advance(2000);
    expect(textOf(again.card(message))).toBe(before);
    for (const name of ["--since-shown", "--since-step"])
      expect(agoMs(again.card(message), name)).toBeGreaterThan(60_000);
    expect([...again.document.querySelectorAll(".soglia-app")].map(({ id }) => id)).toEqual(["soglia-bar"]);
    expect([hooks, again.notifications, textOf(again.document.querySelector(".soglia-live")), table.writes]).toEqual([
      [],
      [],
      "",
      writes,
    ]);
    await click(again.card(message), "push", 1);
    expect(gm.game.messages.get(message.id).system.total).toBe(6);
  });

  test("the log, a pop-out and a notification each give one effect per click, and stay in step", async () => {
    const { gm, player, villager, act, click, done } = await scene(generation);
    await done(villager.update({ "system.fear": 4 }));
    const message = await act(20, [1, 2, 3, 4]);
    const popOut = await player.popOut(message);
    await click(player.card(message), "push", 0);
    await click(popOut, "push", 1);
    const notification = await player.game.messages.get(message.id).renderHTML();
    player.document.body.append(notification);
    await click(notification, "push", 2);
    expect(message.system.steps.map(({ undo }) => undo?.die)).toEqual([undefined, 0, 1, 2]);
    await click(gm.card(message), "undo");
    const copies = [player.card(message), popOut, notification].map((copy) =>
      textOf(copy.querySelector("[data-card]")),
    );
    expect([new Set(copies).size, message.system.total, player.notifications]).toEqual([1, 3, []]);
  });

  test("one click in each of two copies, before the answer comes, is one move", async () => {
    const { table, player, act, rest } = await scene(generation, { latency: 300 });
    const message = await act(20, [1, 2]);
    const copies = [player.card(message), await player.popOut(message)];
    for (const button of copies.map((copy) => copy.querySelector<any>("[data-action=giveUp]"))) {
      button.click();
      await table.advance(20);
    }
    await rest();
    expect([message.system.steps.length, player.notifications]).toEqual([2, []]);
  });
});
