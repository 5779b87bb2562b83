import { test } from "../support/fixtures.ts";
import { button, expect, holds, playing, seatGM } from "./person.ts";

test("C10 a hero is built by typing and Tab, and a new power takes the keyboard", async ({ seat }) => {
  const gm = await seatGM(seat);
  const { add, inSheet } = playing(gm);
  const { id } = await add({ type: "hero", name: "Volt" });
  const typeAll = async (...texts) => {
    for (const text of texts) {
      await gm.keyboard.type(text);
      await gm.keyboard.press("Tab");
    }
  };
  await inSheet(gm, id, async (sheet) => {
    await sheet.locator('[name="system.pf.max"]').selectText();
    await typeAll("14", "7", "+1");
    await holds(gm, `Actor.${id}`, { pf: { max: 14 }, pp: { max: 7 }, agi: { max: 11 } });
    await sheet.locator(button("addPower", "major")).dblclick({ delay: 60 });
    await expect(sheet.locator('[name^="items."][name$=".name"]')).toBeFocused();
    await typeAll("Arc Flash", "18");
    const powers = () =>
      gm.evaluate((id) => game.actors.get(id).items.map(({ name, system }) => [name, system.cost]), id);
    await expect.poll(powers).toEqual([["Arc Flash", 18]]);
  });
});
