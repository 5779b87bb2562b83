// One tour of every screen and state. The tests of the look and the README's pictures both draw on it.
import type { Page } from "@playwright/test";
import { tourChronicle } from "./chronicle.ts";
import { tourCampaign } from "./campaign.ts";
import { tourCity } from "./city.ts";
import { type Exhibit, Guide } from "./guide.ts";
import { answerKeyReminder, tourKey } from "./key.ts";
import { tourStatus } from "./status.ts";
import { tourStage } from "./stage.ts";
import { tourVillage } from "./village.ts";

declare const game: any, Actor: any, Item: any, fromUuidSync: any;

async function welcome(guide: Guide): Promise<void> {
  await guide.keep("welcome", "gm", "#soglia-welcome");
  await guide.table("empty", "gm");
  await guide.press("gm", "[data-action=choose][data-arg=both]");
  await guide.keep("welcome: both games", "gm", "#soglia-welcome:has([data-action=begin])");
  await guide.press("gm", "[data-action=begin]");
  await guide.close("gm", ".soglia-app:has([data-action=tab])");
}

async function looseItems(guide: Guide): Promise<void> {
  for (const type of ["innocence", "power"]) {
    const uuid = await guide.gm.evaluate(
      async (type) => (await Item.implementation.create({ type, name: "Senza nome", ownership: { default: 1 } })).uuid,
      type,
    );
    await guide.sheet(`loose ${type}`, "gm", uuid);
    await guide.sheet(`glimpsed ${type}`, "player", uuid);
  }
}

async function effects(guide: Guide): Promise<void> {
  const uuid = await guide.gm.evaluate(async () => {
    const effects = [{ name: "Febbre della luna piena" }, { name: "Benedetta", disabled: true }];
    return (await Actor.implementation.create({ type: "villager", name: "Senza nome", effects })).uuid;
  });
  await guide.sheet("villager with effects", "gm", uuid, ["deleteEffect"]);
  await guide.gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
}

async function diagnostics(guide: Guide): Promise<void> {
  await guide.gm.evaluate(async () => {
    const { type: Menu } = game.settings.menus.get("soglia.diagnostics");
    await new Menu().render({ force: true });
  });
  await guide.keep("diagnostics", "gm", "#soglia-diagnostics");
  await guide.press("gm", "[data-action=run]");
  await guide.keep("diagnostics: report", "gm", "#soglia-diagnostics:has([data-action=select])");
  await guide.close("gm", "#soglia-diagnostics");
}

/** Starts from an empty world. */
export async function tour(gm: Page, player: Page): Promise<Exhibit[]> {
  // Nobody is watching, and painting is most of the work.
  for (const page of [gm, player]) await page.addStyleTag({ content: "body { display: none }" });
  const guide = new Guide(gm, player);
  for (const leg of [
    answerKeyReminder,
    welcome,
    tourVillage,
    tourCampaign,
    tourStage,
    looseItems,
    effects,
    diagnostics,
    tourKey,
    tourCity,
    tourChronicle,
    tourStatus,
  ])
    await leg(guide);
  return guide.exhibits;
}
