import { describe, expect, test } from "vitest";
import { BOTH_GENERATIONS } from "../../scope.ts";
import { dialogOf, lastNotice, refusal, said, scene, textOf } from "./scene.ts";

describe.each(BOTH_GENERATIONS)("sheets on V%i", (generation) => {
  test("items come from a compendium or another sheet, and only to their own game", async () => {
    const { gm, player, villager, hero, npc, faith, bolt, sheet, rest, done } = await scene(generation);
    const drop = async (client, actor, item) => (client.drop(await sheet(client, actor), item.toDragData()), rest());
    const [[innocence], [power]] = await Promise.all(
      ["innocences", "powers"].map((name) => gm.game.packs.get(`soglia.${name}-en`).getDocuments()),
    );
    await drop(player, villager, innocence);
    await drop(player, hero, power);
    await drop(player, hero, innocence);
    expect(lastNotice(player)).toBe(refusal(player, "wrongItem", { name: innocence.name }));
    expect([villager, hero].map(({ items }) => items.map(({ name }) => name))).toEqual([
      ["Trust", "Faith", innocence.name],
      ["Bolt", power.name],
    ]);

    await done(gm.game.soglia.wulfach.writeContrappasso(faith, "Doubt"));
    const other = await done<any>(gm.window.Actor.create({ name: "Other", type: "villager" }));
    await drop(gm, other, faith);
    await drop(gm, npc, bolt);
    expect(other.items.contents).toMatchObject([{ name: "Faith", system: { tokens: 0, sealed: { text: "" } } }]);
    expect([faith.system.tokens, npc.items.contents[0].system.sideEffect]).toEqual([7, "Static"]);
  });

  test("an item goes into a compendium, is sorted on its own sheet, and is deleted only when confirmed", async () => {
    const { gm, player, villager, trust, faith, bolt, sheet, rest, done, click } = await scene(generation);
    const { CompendiumCollection } = gm.window.foundry.documents.collections;
    const pack = await done<any>(CompendiumCollection.createCompendium({ type: "Item", label: "Mine" }));
    const packed = await done<any>(pack.importDocument(bolt));
    expect((await sheet(gm, packed)).querySelector("[name='system.sideEffect']").value).toBe("Static");

    const shown = await sheet(player, villager);
    const order = () => [...shown.querySelectorAll("[data-item-id]")].map(({ dataset }) => dataset.itemId);
    player.drop(shown.querySelector(`[data-item-id="${trust.id}"]`), faith.toDragData());
    await rest();
    expect([order(), faith.system.tokens]).toEqual([[faith.id, trust.id], 7]);
    await done(trust.update({ "system.tokens": 0 }));
    await click(shown, "deleteItem", trust.id);
    await click(dialogOf(player), "cancel");
    expect(order()).toHaveLength(2);
    await click(shown, "deleteItem", trust.id);
    await click(dialogOf(player), "answer");
    expect(order()).toEqual([faith.id]);
  });

  test("rich-text notes are saved, enriched, and left alone while someone writes in them", async () => {
    const { gm, player, villager, hero, trust, bolt, sheet, rest, done } = await scene(generation);
    for (const document of [villager, hero, trust, bolt]) {
      const shown = await sheet(player, document);
      shown.querySelector("prose-mirror button").click();
      const editor = shown.querySelector("[contenteditable]");
      editor.innerHTML = "<p><strong>Bold</strong> @Check[agi]{Jump}</p>";
      await done(document.update({ name: "Renamed" }));
      expect(editor.isConnected).toBe(true);
      shown.querySelector("prose-mirror button").click();
      await rest();
      expect([document.name, document.system.notes]).toEqual(["Renamed", editor.innerHTML]);
      expect(textOf((await sheet(gm, document)).querySelector("prose-mirror [data-command]"))).toBe("Jump");
    }
  });

  test("closing a sheet saves the notes being written, but never old ones over newer", async () => {
    const { player, villager, hero, sheet, done } = await scene(generation);
    const edit = async (document) => {
      const shown = await sheet(player, document);
      shown.querySelector("prose-mirror button").click();
      return shown.querySelector("[contenteditable]");
    };
    const close = ({ id }) => done(player.game.actors.get(id).sheet.close());
    (await edit(villager)).innerHTML = "<p>Half a thought</p>";
    await close(villager);
    await edit(hero);
    await done(hero.update({ "system.notes": "<p>From the GM</p>" }));
    await close(hero);
    expect([villager.system.notes, hero.system.notes]).toEqual(["<p>Half a thought</p>", "<p>From the GM</p>"]);
    (await edit(hero)).innerHTML = "<p>Too late</p>";
    await done(hero.delete());
    expect(player.notifications).toEqual([]);
  });

  test("a dialog opens in the browser window of the detached sheet that asked for it", async () => {
    const { player, hero, sheet, click } = await scene(generation);
    const shown = await sheet(player, hero);
    const places = [];
    player.window.Hooks.on("renderSogliaDialog", (...[, , , { isFirstRender, window }]) => {
      if (isFirstRender) places.push([window.detached, window.windowId]);
    });
    await click(shown, "check", "agi");
    player.game.actors.get(hero.id).sheet.window.windowId = "second";
    await click(shown, "check", "pp");
    expect(places).toEqual([
      [undefined, undefined],
      [true, "second"],
    ]);
  });

  test("a glimpse shows a name and a picture, and an observer reads everything but changes nothing", async () => {
    const { table, villager, hero, npc, sheet, done } = await scene(generation);
    const other = await table.join("Player 2");
    for (const actor of [villager, hero, npc]) {
      const notes = '<p>Known</p><section class="secret" id="secret-a"><p>Hush</p></section>';
      await done(actor.update({ "system.notes": notes, "ownership.default": 1 }));
      const shown = await sheet(other, actor);
      expect(textOf(shown)).toContain(`${actor.name} ${said(other, "Sheet.limited")}`);
      expect(shown.querySelector(".window-content").innerHTML).not.toMatch(/Known|Hush|Trust|Bolt|<input|data-action/);
      await done(actor.update({ "ownership.default": 2 }));
      await sheet(other, actor, "notes");
      expect([shown.innerHTML.includes("Known"), shown.innerHTML.includes("Hush")]).toEqual([true, false]);
      expect([...shown.querySelectorAll("input")].map(({ disabled }) => disabled)).not.toContain(false);
    }
  });

  test("a new document has its own picture and a fitting token, unless its maker chose otherwise", async () => {
    const { gm, villager, hero, npc, trust, bolt, done } = await scene(generation);
    for (const { img, type } of [villager, hero, npc, trust, bolt]) {
      expect([img, (await gm.window.fetch(img)).ok]).toEqual([`systems/soglia/art/${type}.svg`, true]);
    }
    expect([villager, hero, npc].map((actor) => actor.toObject().prototypeToken)).toMatchObject([
      { name: "Agnese", actorLink: true, disposition: 1, bar1: { attribute: null }, texture: { src: villager.img } },
      { actorLink: true, disposition: 1, bar1: { attribute: "pf" } },
      { actorLink: false, disposition: -1, bar1: { attribute: "pf" } },
    ]);
    const boss = await done<any>(
      gm.window.Actor.create({ name: "Boss", type: "npc", prototypeToken: { actorLink: true } }),
    );
    expect(boss.prototypeToken).toMatchObject({ actorLink: true, disposition: -1 });
  });
});
