import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { scene } from "./scene.ts";

describe.each(GENERATIONS)("Slow chat on V%i", (generation) => {
  test("with 1,000 cards in the log, a step redraws one", async () => {
    const { table, gm, player, trust, act, check, move, rest } = await scene(generation);
    const over = await act(9, [4, 2]);
    await move(player, over, "giveUp");
    const samples = [over, await check("5H"), await check("6H", { threshold: undefined })].map((message) =>
      message.toObject(),
    );
    const copies = Array.from({ length: 997 }, (_, n) => ({ ...samples[n % 3], _id: String(n).padStart(16, "m") }));
    table.world.documents.messages.push(...copies);
    await Promise.all([gm.reload(), player.reload()]);
    await table.advance(2000);
    await player.window.ui.chat.renderBatch(1000);
    const message = await act(3, [6, 1]);
    expect(player.document.querySelectorAll("#sidebar [data-card]")).toHaveLength(1001);

    const touched = new Set();
    new player.window.MutationObserver((records) => {
      for (const { target, addedNodes } of records)
        for (const node of [target, ...addedNodes]) touched.add(node.closest?.("[data-message-id]")?.dataset.messageId);
    }).observe(player.card(message).parentElement, { subtree: true, childList: true });
    await move(player, message, "push", { die: 0 });
    await move(player, message, "place", { innocences: { [trust.id]: message.system.award - 1 }, reserve: 1 });
    await rest();
    expect([...touched].filter(Boolean)).toEqual([message.id]);
  });

  test("a message is as small for a character with long notes and many items", async () => {
    const { gm, villager, hero, bolt, act, check, done } = await scene(generation);
    for (const actor of [villager, hero]) {
      const heavy = { name: "Ballast", type: actor.items.contents[0].type, system: { notes: "Ballast ".repeat(500) } };
      await done(actor.update({ "system.notes": heavy.system.notes }));
      await done(actor.createEmbeddedDocuments("Item", Array(10).fill(heavy)));
    }
    await act(9, [4, 2]);
    await check("5H", { power: bolt.id });
    for (const stored of gm.game.messages.map((message) => JSON.stringify(message))) {
      expect(stored).not.toContain("Ballast");
      expect(stored.length).toBeLessThan(3000);
    }
  });
});
