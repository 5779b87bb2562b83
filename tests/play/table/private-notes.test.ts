import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { readPrivateNotes } from "../stored/private-notes.ts";
import { said, scene, textOf } from "./scene.ts";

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

  const FIELD = "system.privateNotes";
  const stateOf = (pane) => textOf(pane.querySelector("[data-notes-state]"));
  const stored = (client) => JSON.stringify([{ ...client.window.localStorage }, { ...client.window.sessionStorage }]);

  test("they are saved as they are typed, with their state shown, and the field is not redrawn", async () => {
    const { table, gm, hero, sheet, type, field, rest } = await scene(generation);
    const pane = await sheet(gm, hero, "gm");
    await table.until(hero.sheet.render());
    const { writes } = table;
    const box = type(pane, FIELD, "Zanz");
    await table.advance(100);
    type(pane, FIELD, SECRET);
    await table.advance(100);
    expect(stateOf(pane)).toBe(said(gm, "GM.notesSaving"));
    expect(stored(gm)).not.toContain("Zanz");
    await rest();
    expect([stateOf(pane), table.writes - writes]).toEqual([said(gm, "GM.notesSaved"), 1]);
    expect(field(pane, FIELD) === box).toBe(true);
    expect(stored(gm)).not.toContain("soglia.notes");
  });

  test.each([0, 100])("a reload %i ms after typing loses nothing", async (wait) => {
    const { table, gm, hero, sheet, type, enter } = await scene(generation);
    const pane = await sheet(gm, hero, "gm");
    await enter(pane, FIELD, "First");
    type(pane, FIELD, `First. ${SECRET}`);
    if (wait) await table.advance(wait);
    await gm.reload();
    await table.advance(5000);
    const assistant = await table.join("Assistant");
    expect(await readPrivateNotes(table, assistant.game.actors.get(hero.id))).toBe(`First. ${SECRET}`);
    expect(stored(gm)).not.toContain("soglia.notes");
  });

  test("typed with no connection, they say so, and are saved after the reload", async () => {
    const { table, gm, hero, sheet, enter } = await scene(generation);
    const pane = await sheet(gm, hero, "gm");
    gm.dropSocket();
    await enter(pane, FIELD, SECRET);
    expect(stateOf(pane)).toContain(said(gm, "GM.notesKept"));
    expect(stored(gm)).not.toContain("Zanzibar");
    await gm.reload();
    await table.advance(5000);
    const assistant = await table.join("Assistant");
    expect(await readPrivateNotes(table, assistant.game.actors.get(hero.id))).toBe(SECRET);
  });

  test.each([
    ["", "Wolf", "Witch", ["Witch", "Wolf"]],
    ["One\nTwo\nThree", "One!\nTwo\nThree", "One\nTwo\nThree?", ["One!", "Three?", "Two"]],
    ["Owes", "Owes Ada", "Owes Bo", ["Owes Ada", "Owes Bo"]],
  ])("two GMs who change %j at once both keep their words", async (base, mine, theirs, lines) => {
    const { table, gm, hero, sheet, type, enter, click, field } = await scene(generation, { latency: 150 });
    const assistant = await table.join("Assistant");
    const pane = await sheet(gm, hero, "gm");
    await enter(pane, FIELD, base);
    const other = await sheet(assistant, hero, "gm");
    if (base) await click(other, "openNotes");
    type(pane, FIELD, mine);
    type(other, FIELD, theirs);
    await table.advance(5000);
    expect(field(pane, FIELD).value.split("\n").sort()).toEqual(lines);
    expect(field(other, FIELD).value).toBe(field(pane, FIELD).value);
    expect([pane, other].map(stateOf)).toEqual(Array(2).fill(said(gm, "GM.notesSaved")));
  });

  test("two GMs who each write a line, with pauses, end with two lines", async () => {
    const { table, gm, hero, sheet, field, fire } = await scene(generation, { latency: 150 });
    const panes = [await sheet(gm, hero, "gm"), await sheet(await table.join("Assistant"), hero, "gm")];
    const lines = ["One two three four.", "Uno due tre quattro."].map((line) => line.split(/(?<= )/));
    for (const count of [0, 1, 2, 3]) {
      for (const [writer, pane] of panes.entries()) {
        const notes = field(pane, FIELD);
        const soFar = lines[writer].slice(0, count).join("").trimEnd();
        const longer = lines[writer]
          .slice(0, count + 1)
          .join("")
          .trimEnd();
        notes.value = count ? notes.value.replace(soFar, longer) : `${notes.value}\n${longer}`;
        fire(notes, "input");
        await table.advance(200 * count);
      }
      await table.advance(800);
    }
    await table.advance(5000);
    for (const pane of panes)
      expect(field(pane, FIELD).value.split("\n").filter(Boolean).sort()).toEqual(lines.map((words) => words.join("")));
  });

  test("a text that is too long, or that the server refuses, stays in its field until it can be saved", async () => {
    const { table, gm, hero, sheet, enter, field, done } = await scene(generation);
    const pane = await sheet(gm, hero, "gm");
    const long = "界".repeat(20_000);
    await enter(pane, FIELD, `${long}!`);
    await done(hero.sheet.render());
    expect(stateOf(pane)).toContain(said(gm, "Refusal.tooLong", { limit: 20_000 }));
    expect([field(pane, FIELD).value, hero.system.privateNotes.text]).toEqual([`${long}!`, ""]);
    table.faults.refuseWrite = () => true;
    await enter(pane, FIELD, long);
    expect(stateOf(pane)).toContain(said(gm, "Refusal.writeFailed"));
    table.faults.refuseWrite = undefined;
    await table.advance(6000);
    expect(await readPrivateNotes(table, (await table.join("Assistant")).game.actors.get(hero.id))).toBe(long);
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
