import type { Page } from "@playwright/test";
import { addActor } from "./stage.ts";

declare const game: any, foundry: any, fromUuidSync: any;

/** A GM, and a player who has a villager and a hero. Gives the UUIDs of those and of their items. */
export async function gmAndPlayer(seat: (name: string) => Promise<Page>) {
  const gm = await seat("Gamemaster");
  await gm.locator("#soglia-welcome").waitFor();
  await gm.evaluate(async () => {
    await game.settings.set("soglia", "welcomed", true);
    await foundry.applications.instances.get("soglia-welcome").close();
  });
  const add = async (type: string, name: string, system: object, item: object) => {
    const id = await gm.evaluate(addActor, { type, name, system, items: [item], player: "Player 1" });
    return [`Actor.${id}`, await gm.evaluate((id) => game.actors.get(id).items.contents[0].uuid, id)];
  };
  const [villager, slip] = await add(
    "villager",
    "Agnese",
    { fear: 2, lycanthropy: 1, innocence: 1 },
    { type: "innocence", name: "Trust" },
  );
  const [hero, power] = await add(
    "hero",
    "Lampo",
    {},
    { type: "power", name: "Bolt", system: { sideEffect: "Static" } },
  );
  return { gm, player: await seat("Player 1"), villager, slip, hero, power };
}

/** Opens a sheet, and closes any other window that could cover it. */
export async function openSheet(page: Page, uuid: string, pane?: string) {
  const id = await page.evaluate(async (uuid) => {
    for (const app of [...foundry.applications.instances.values()])
      if (app.hasFrame) await app.close({ animate: false });
    return (await fromUuidSync(uuid).sheet.render({ force: true })).id;
  }, uuid);
  const sheet = page.locator(`[id="${id}"]`);
  if (pane) await sheet.locator(`[data-action=tab][data-tab=${pane}]`).click();
  return sheet;
}

export const lastCard = (page: Page) => page.locator("#sidebar [data-card]").last();

export const stored = (page: Page, uuid: string, path: string) =>
  page.evaluate(([uuid, path]) => foundry.utils.getProperty(fromUuidSync(uuid), path), [uuid, path]);
