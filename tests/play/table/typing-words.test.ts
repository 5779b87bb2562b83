import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { dialogOf, scene } from "./scene.ts";

describe.each(GENERATIONS)("words typed on a slow line, on V%i", (generation) => {
  /** `keys` types at the end of whichever field has the focus, a key at a time, with "\n" for Enter. */
  async function slowScene() {
    const table = await scene(generation, { latency: 150 });
    const keys = async ({ document, window }, text) => {
      for (const key of text) {
        const field = document.activeElement;
        if (key === "\n") field.dispatchEvent(new window.KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
        else table.fire(Object.assign(field, { value: field.value + key }), "input");
        await table.table.advance(40);
      }
    };
    return { ...table, keys };
  }

  test("emptying one quality and adding to the next changes only those two", async () => {
    const { player, villager, sheet, done, type, field, keys, rest } = await slowScene();
    await done(villager.update({ "system.qualities": ["Stubborn", "Midwife", "Pious"] }));
    const shown = await sheet(player, villager);
    type(shown, "system.qualities.0", "").focus();
    field(shown, "system.qualities.1").focus();
    await keys(player, " of the valley\n");
    await rest();
    expect(villager.system.qualities).toEqual(["Midwife of the valley", "Pious"]);
  });

  test("two qualities typed straight on are two", async () => {
    const { player, villager, sheet, field, keys, rest } = await slowScene();
    field(await sheet(player, villager), "system.qualities.0").focus();
    await keys(player, "Stubborn\nMidwife\n");
    await rest();
    expect(villager.system.qualities).toEqual(["Stubborn", "Midwife"]);
  });

  test("a quality being typed in is kept when someone else removes another, or that one", async () => {
    const { player, villager, sheet, done, field, keys, rest } = await slowScene();
    await done(villager.update({ "system.qualities": ["Stubborn", "Midwife", "Pious"] }));
    field(await sheet(player, villager), "system.qualities.1").focus();
    await keys(player, " of");
    await done(villager.update({ "system.qualities": ["Midwife", "Pious"] }));
    await keys(player, " the");
    await done(villager.update({ "system.qualities": ["Pious"] }));
    await keys(player, " valley\n");
    await rest();
    expect(villager.system.qualities).toEqual(["Pious", "Midwife of the valley"]);
  });

  test("a dialog that is asked for again is still one, with what was typed in it", async () => {
    const { player, villager, sheet, click, type, field } = await slowScene();
    const shown = await sheet(player, villager);
    await click(shown, "ransom");
    type(dialogOf(player), "text", "For the miller");
    await click(shown, "ransom");
    expect(player.document.querySelectorAll("[data-action=answer]")).toHaveLength(1);
    expect(field(dialogOf(player), "text").value).toBe("For the miller");
  });

  test("lines typed straight on in a climb are separate", async () => {
    const { player, act, field, keys, rest } = await slowScene();
    const message = await act(15, [1, 2]);
    field(player.card(message), "line").focus();
    await keys(player, "I run.\nI fall.\n\nUp.\n");
    await rest();
    expect(message.system.lines.map(({ text }) => text)).toEqual(["I run.", "I fall.", "Up."]);
    expect([field(player.card(message), "line").value, player.notifications]).toEqual(["", []]);
  });

  test("a line that is refused comes back, before what was typed since", async () => {
    const { table, player, act, field, keys, rest } = await slowScene();
    const message = await act(15, [1, 2]);
    table.faults.refuseWrite = () => true;
    field(player.card(message), "line").focus();
    await keys(player, "I run.\nUp");
    await rest();
    expect(field(player.card(message), "line").value).toBe("I run. Up");
  });
});
