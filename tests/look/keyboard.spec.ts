import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { addActor, rigCards, rigDice } from "../support/stage.ts";

declare const game: any, Combat: any;

const live = (page: Page) => page.locator(".soglia-live[aria-live]");
const inCard = (selector: string) => `[data-card] ${selector}`;

/** Presses Tab, or Shift+Tab, until the focus is there. */
async function tabTo(page: Page, selector: string, key = "Tab"): Promise<void> {
  await expect(page.locator(selector).first()).toBeEnabled();
  const arrived = () => page.evaluate((selector) => document.activeElement!.matches(selector), selector);
  for (let presses = 0; presses < 80 && !(await arrived()); presses++) await page.keyboard.press(key);
  expect(await arrived(), `${selector} is within reach`).toBe(true);
}

async function use(page: Page, selector: string, key = "Tab"): Promise<void> {
  await tabTo(page, selector, key);
  await page.keyboard.press("Enter");
}

async function seated(seat: (name: string) => Promise<Page>, actor: object): Promise<[Page, Page, string]> {
  const gm = await seat("Gamemaster");
  await gm.evaluate(async () => void (await game.settings.set("soglia", "welcomed", true)));
  await gm.locator("#soglia-welcome [data-action=close]").press("Enter");
  const id = await gm.evaluate(addActor, { player: "Player 1", ...actor });
  const player = await seat("Player 1");
  await player.evaluate(async (id) => void (await game.actors.get(id).sheet.render({ force: true })), id);
  return [gm, player, id];
}

test("a whole act, with a sacrifice, by keyboard alone @sandbox", async ({ seat }) => {
  const items = [
    { type: "innocence", name: "Faith", system: { tokens: 1 } },
    { type: "innocence", name: "Hope" },
  ];
  const system = { fear: 2, lycanthropy: 1 };
  const [gm, player, id] = await seated(seat, { name: "Veit", type: "villager", system, items });
  await gm.evaluate(rigDice, { d20: [10], d6: [4, 2, 6] });
  const focused = player.locator(":focus");

  await use(player, "[data-action=allIntents]");
  await player.keyboard.type("flee");
  await use(player, "[data-action=intent]:not([hidden])");
  await expect(live(player)).toHaveText("Veit is at 0 against a threshold of 10.");

  await tabTo(player, inCard("[name=line]"), "Shift+Tab");
  await player.keyboard.type("I run for");
  await tabTo(gm, inCard("[name=line]"));
  await gm.keyboard.type("The dogs are loose.\n");
  await expect(player.locator("[data-card]")).toContainText("The dogs are loose.");
  await player.keyboard.type(" the river.\n");
  await expect(gm.locator("[data-card]")).toContainText("I run for the river.");

  await use(player, inCard('[data-action=push][data-arg="0"]'), "Shift+Tab");
  await expect(live(gm)).toHaveText("Veit is at 4 against a threshold of 10.");
  await expect(focused).toHaveAccessibleName("Push the 2 forward");
  await player.keyboard.press("Space");
  await use(player, inCard("[data-action=sacrifice]"));
  await use(player, "[data-action=answer]");
  await expect(live(player)).toContainText("“Faith” is sacrificed for one die.");
  await expect(player.locator("[data-card]:focus-within")).toHaveCount(1);
  await use(player, inCard("[data-action=rollExtra]"));
  await expect(live(player)).toContainText("“Faith” is lost for good.");
  await use(player, inCard("[data-action=push]"));
  await expect(live(player)).toContainText("Veit climbs the threshold of 10 with 12.");

  await use(player, inCard("[data-action=more]"));
  await expect(focused).toHaveAccessibleName("One more on Hope");
  await player.keyboard.press("Enter");
  await use(player, inCard("[data-action=place]"));
  await expect(live(gm)).toContainText("“Hope” gains 2 tokens.");
  await expect(player.locator("[data-card]:focus-within")).toHaveCount(1);
  await expect.poll(() => gm.evaluate((id) => game.actors.get(id).items.getName("Hope").system.tokens, id)).toBe(2);
});

test("a whole fight by keyboard alone @sandbox", async ({ seat }) => {
  const score = (value: number) => ({ value, max: value });
  const system = { pf: score(9), pp: score(9), agi: score(9), defence: 10 };
  const items = [{ type: "power", name: "Sparks" }];
  const [gm, player, hero] = await seated(seat, { name: "Volt", type: "hero", system, items });
  const foe = await gm.evaluate(addActor, { name: "Thug", type: "npc", system: { ...system, bonus: 0 } });
  await gm.evaluate(rigCards, ["9S", "5D", "KH", "2C"]);
  // The tracker's own buttons are Foundry's.
  await gm.evaluate(
    async (actors) => {
      const combatants = actors.map((actorId) => ({ actorId }));
      await (await Combat.implementation.create({ active: true, combatants })).rollAll();
    },
    [hero, foe],
  );
  await expect(live(player)).toHaveText(/Initiative/);

  await use(player, "[data-action=attack]");
  await tabTo(player, "[name=target]");
  await player.keyboard.press("ArrowDown");
  await use(player, "[data-action=answer]");
  await expect(live(player)).toHaveText("Volt: Attack on Thug.");
  await expect(player.locator("[data-action=attack]")).toBeFocused();
  await use(player, inCard("[data-action=draw]"), "Shift+Tab");
  await expect(live(player)).toContainText("King of Hearts, 22 against 10: Volt succeeds.");
  await expect(player.locator("[data-card]:focus-within")).toHaveCount(1);

  await use(gm, inCard("[data-action=defend]"));
  await expect(live(gm)).toContainText("2 of Clubs, 11 against 22: Thug fails.");
  await expect(gm.locator("[data-card]:focus-within")).toHaveCount(1);
  await expect(live(player)).toContainText("Thug loses 9 PF. Out of the scene!");
  await expect.poll(() => gm.evaluate((id) => game.actors.get(id).system.pf.value, foe)).toBe(0);
});
