import { describe, expect, test } from "vitest";
import { BOTH_GENERATIONS } from "../../scope.ts";
import { dialogOf, scene, textOf } from "./scene.ts";

const ADD = 2;

describe.each(BOTH_GENERATIONS)("Active Effects on V%i", (generation) => {
  test("a sheet lists them, its items' too, and its owner toggles, edits and deletes them", async () => {
    const { player, hero, bolt, sheet, click, done } = await scene(generation);
    const changes = [{ key: "system.agi.value", mode: ADD, value: "3" }];
    const [haste] = await done<any>(hero.createEmbeddedDocuments("ActiveEffect", [{ name: "<b>Haste", changes }]));
    await done(bolt.createEmbeddedDocuments("ActiveEffect", [{ name: "Charged" }]));
    const shown = await sheet(player, hero, "effects");
    const rows = () => [...shown.querySelectorAll(".s-effects li")].map(textOf);
    expect([rows(), hero.system.agi.value]).toEqual([["<b>Haste Agility +3 On", "Charged from Bolt On"], 13]);

    await click(shown, "toggleEffect", haste.uuid);
    expect([rows()[0], hero.system.agi.value]).toEqual(["<b>Haste Agility +3 Off", 10]);
    await click(shown, "editEffect", haste.uuid);
    expect(player.window.fromUuidSync(haste.uuid).sheet.rendered).toBe(true);
    await click(shown, "deleteEffect", haste.uuid);
    await click(dialogOf(player), "answer");
    await click(shown, "addEffect");
    expect(rows()).toEqual(["New effect On", "Charged from Bolt On"]);
  });

  test("a field shows and changes the stored value, so removing an effect leaves that as it was", async () => {
    const { player, villager, sheet, enter, field, done } = await scene(generation);
    const changes = [{ key: "system.fear", mode: ADD, value: "3" }];
    const [dread] = await done<any>(villager.createEmbeddedDocuments("ActiveEffect", [{ name: "Dread", changes }]));
    const shown = await sheet(player, villager);
    expect([field(shown, "system.fear").value, villager.system.fear]).toEqual(["2", 5]);
    await enter(shown, "system.fear", "+1");
    await done(dread.delete());
    expect(villager.system.fear).toBe(3);
  });
});
