import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { dialogOf, lastNotice, refusal, said, scene, textOf } from "./scene.ts";

describe.each(GENERATIONS)("Deleted documents on V%i", (generation) => {
  test("with its actors gone, every card is still drawn and the open ones say why they are dead", async () => {
    const { table, gm, player, villager, hero, npc, bolt, act, check, move, done, panel, rest } =
      await scene(generation);
    const attack = await check("KH", { target: npc, threshold: undefined, bonus: 9 }, "attack");
    await move(player, attack, "draw");
    await check("AS", { power: bolt.id });
    const open = [await act(9, [4, 2]), await check("2H", { threshold: undefined })];
    const call = await done(gm.game.soglia.wulfach.callForAct(villager));
    await done(gm.game.soglia.caos.dealMissing(hero));
    const shown = await panel(gm);
    await done(gm.window.Actor.deleteDocuments([villager.id, hero.id, npc.id]));
    for (const client of [player, await table.join("Assistant")]) {
      await rest();
      expect(client.document.querySelectorAll("#sidebar [data-card]")).toHaveLength(6);
      for (const message of open) expect(textOf(client.card(message))).toContain(said(gm, "Refusal.actorGone"));
      expect(textOf(client.card(attack))).toContain(said(gm, "Refusal.targetGone"));
      expect(
        client.document.querySelector("[data-card] :is([data-action=push], [data-action=damage])")?.outerHTML,
      ).toBeUndefined();
    }
    expect(player.card(call).querySelector("[data-action=sheet]")).toBeNull();
    expect(textOf(shown)).toContain(said(gm, "Panel.nobody"));
    await expect(move(gm, open[0], "push", { die: 0 })).rejects.toMatchObject({ cause: "actorGone" });
  });

  test("a deleted power or slip is refused with a reason, and the rest plays on", async () => {
    const { gm, player, trust, faith, bolt, act, check, move, pushAll, done, click } = await scene(generation);
    const declared = await check("2H", { power: bolt.id, threshold: undefined });
    await move(gm, declared, "threshold", { threshold: 8 });
    await done(bolt.delete());
    await click(player.card(declared), "draw");
    expect([declared.system.card, lastNotice(player)]).toEqual([null, refusal(player, "noSuchPower")]);
    await click(player.card(declared), "withdraw");

    const message = await act(20, [1, 1]);
    await pushAll(message);
    await click(player.card(message), "sacrifice", trust.id);
    await done(trust.delete());
    await click(dialogOf(player), "answer");
    expect(lastNotice(player)).toBe(refusal(player, "notSacrificeable"));
    await move(player, message, "sacrifice", { innocence: faith.id });
    await done(faith.delete());
    await click(player.card(message), "giveUp");
    expect([declared.system.phase, message.system.phase]).toEqual(["done", "done"]);
  });

  test("abandoning an open act frees the character, and its message can then be deleted", async () => {
    const { gm, player, villager, act, move, done, sheet } = await scene(generation);
    const message = await act(9, [4, 2]);
    const shown = await sheet(player, villager);
    expect(textOf(shown)).toContain(said(player, "Intents.open"));
    await move(gm, message, "abandon");
    await done(message.delete());
    expect(textOf(shown)).not.toContain(said(player, "Intents.open"));
    await expect(move(player, message, "giveUp")).rejects.toMatchObject({ cause: "cardGone" });
    expect((await act(9, [4, 2])).system.phase).toBe("climbing");
  });

  test("with its player gone a GM finishes a card, and with its author gone another GM takes it over", async () => {
    const { table, gm, player, villager, act, move, click, rest, done } = await scene(generation);
    const message = await act(9, [4, 2]);
    await move(player, message, "push", { die: 0 });
    await move(player, message, "undo");
    player.close();
    await table.write("delete", "User", [{ _id: player.userId }]);
    await click(gm.card(message), "push", 0);
    expect(message.system.total).toBe(4);

    const assistant = await table.join("Assistant");
    gm.close();
    await table.write("delete", "User", [{ _id: gm.userId }]);
    await table.advance(3000);
    await move(assistant, message, "giveUp");
    await assistant.reload();
    await rest();
    expect(assistant.document.querySelectorAll("#sidebar [data-card]")).toHaveLength(1);
    expect((await done<any>(assistant.game.soglia.wulfach.act(villager, { pairing: "fear" }))).type).toBe("act");
  });

  test("a dialog whose actor is deleted says so", async () => {
    const { player, hero, sheet, click, done } = await scene(generation);
    await click(await sheet(player, hero), "check", "agi");
    await done(hero.delete());
    await click(dialogOf(player), "answer", 12);
    expect(lastNotice(player)).toBe(refusal(player, "actorGone"));
  });
});
