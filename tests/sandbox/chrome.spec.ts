import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/fixtures.ts";

test.use({ system: fileURLToPath(new URL("toy", import.meta.url)) });

test("a GM and a player use the sidebar by hand, over plain HTTP @both", async ({ seat, server }) => {
  const gm = await seat("Gamemaster");
  const player = await seat("Player 1", { lang: "it", theme: "light" });
  expect(await player.evaluate("[isSecureContext, game.i18n.lang, game.user.name]")).toEqual([false, "it", "Player 1"]);

  await gm.getByRole("button", { name: "Actors" }).click();
  await gm.getByRole("button", { name: "Create Actor" }).click();
  await gm.getByLabel("Name").fill("Pawn <b>");
  await gm.getByRole("button", { name: "Create", exact: true }).click();
  await gm.getByRole("button", { name: "Hurt" }).click();
  await expect(gm.getByLabel("Health")).toHaveValue("4");
  expect(server.writes()).toBe(2);
  await gm.evaluate("document.activeElement.blur()");
  await gm.keyboard.press("Escape");
  await expect(gm.getByLabel("Health")).toBeHidden();

  await gm.getByRole("button", { name: "Combat", exact: true }).click();
  await gm.getByLabel("Place a token").selectOption({ label: "Pawn <b>" });
  await gm.getByRole("button", { name: "Add all to combat" }).click();
  await player.getByRole("button", { name: "Scontro", exact: true }).click();
  await player.locator("[data-combatant-id]").getByRole("button", { name: "Prendi di mira Pawn <b>" }).click();
  expect(await player.evaluate("[...game.user.targets].map((target) => target.actor.isToken)")).toEqual([true]);

  for (const page of [gm, player])
    expect((await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).analyze()).violations).toEqual([]);
});

test("the front page holds two seats, and either can be changed", async ({ page, server }) => {
  await page.goto(server.url);
  await page.getByRole("combobox").nth(1).selectOption("Player 2");
  const [left, right] = [page.frameLocator("[name=seat0]"), page.frameLocator("[name=seat1]")];
  await expect(right.locator("#players [aria-current]")).toHaveText("Player 2");
  await right.getByRole("button", { name: "Chat", exact: true }).click();
  await right.getByLabel("Chat message").fill("Hello");
  await right.getByLabel("Chat message").press("Enter");
  await expect(left.locator("[data-message-id]")).toContainText(/Player 2.*Hello/);
  await page.frame("seat0")!.evaluate('void Actor.create({ name: "Pawn", type: "pawn", ownership: { default: 3 } })');
  await right.locator("#characters").getByRole("button", { name: "Pawn" }).click();
  await expect(right.getByLabel("Health")).toBeVisible();
});
