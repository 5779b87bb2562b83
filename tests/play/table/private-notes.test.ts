import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { lastNotice, refusal, said, scene, textOf } from "./scene.ts";

const SECRET = "Zanzibar is the werewolf";

describe.each(GENERATIONS)("private notes on V%i", (generation) => {
  test("any actor's are in nothing that a player receives, and another GM opens them", async () => {
    const { table, gm, player, villager, hero, npc, sheet, enter, click, field } = await scene(generation);
    const assistant = await table.join("Assistant");
    for (const actor of [villager, hero, npc]) {
      await enter(await sheet(gm, actor, "gm"), "system.privateNotes", SECRET);
      const pane = await sheet(assistant, actor, "gm");
      expect(pane.innerHTML).not.toContain("Zanzibar");
      await click(pane, "openNotes");
      expect(field(pane, "system.privateNotes").value).toBe(SECRET);
    }
    await player.reload();
    await sheet(player, villager, "notes");
    expect([player.frames, player.document.body.innerHTML, JSON.stringify(table.world)].join()).not.toContain(
      "Zanzibar",
    );
  });

  test("they survive a reload and a copy of the actor, and can be emptied", async () => {
    const { table, gm, hero, sheet, enter, click, field, done } = await scene(generation);
    await enter(await sheet(gm, hero, "gm"), "system.privateNotes", SECRET);
    const copy = await done<any>(hero.clone({ name: "Copy" }, { save: true }));
    await gm.reload();
    await table.advance(2000);
    const pane = await sheet(gm, copy, "gm");
    await click(pane, "openNotes");
    expect(field(pane, "system.privateNotes").value).toBe(SECRET);
    await enter(pane, "system.privateNotes", "");
    expect(gm.game.actors.get(copy.id).system.privateNotes.text).toBe("");
  });

  test("without the key they are kept, and the sheet says why they do not open", async () => {
    const { table, gm, hero, sheet, enter, click } = await scene(generation);
    await enter(await sheet(gm, hero, "gm"), "system.privateNotes", SECRET);
    const { text } = hero.system.privateNotes;
    table.removeFile(Object.keys(table.world.files)[0]);
    const pane = await sheet(await table.join("Assistant"), hero, "gm");
    await click(pane, "openNotes");
    expect(textOf(pane)).toContain(said(gm, "Refusal.keyMissing"));
    expect(hero.system.privateNotes.text).toBe(text);
  });

  test("text that cannot be sealed stays in its field, and is saved at the next try", async () => {
    const { table, gm, hero, sheet, enter, field, rest } = await scene(generation);
    const pane = await sheet(gm, hero, "gm");
    table.faults.refuseUpload = () => true;
    await enter(pane, "system.privateNotes", SECRET);
    expect([field(pane, "system.privateNotes").value, lastNotice(gm)]).toEqual([SECRET, refusal(gm, "keyUpload")]);
    table.faults.refuseUpload = undefined;
    field(pane, "system.privateNotes").focus();
    field(pane, "system.privateNotes").blur();
    await rest();
    expect(hero.system.privateNotes.text).not.toBe("");
  });

  test("they stay open while a slow save is under way and the sheet changes", async () => {
    const { table, gm, player, hero, sheet, enter, type, fire, field } = await scene(generation);
    const pane = await sheet(gm, hero, "gm");
    await enter(pane, "system.privateNotes", "First");
    table.faults.delay = ({ client, direction }) => (client === gm && direction === "up" ? 500 : 0);
    fire(type(pane, "system.privateNotes", SECRET), "change");
    await table.advance(50);
    void player.game.actors.get(hero.id).update({ "system.pp.value": 3 });
    for (const wait of [100, 1000]) {
      await table.advance(wait);
      expect(field(pane, "system.privateNotes").value).toBe(SECRET);
    }
  });
});
