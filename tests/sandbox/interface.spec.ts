// Sources: #N is an issue of github.com/foundryvtt/foundryvtt, "types" is fvtt-types.
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { expect, ready, test } from "../support/fixtures.ts";

test.use({ system: fileURLToPath(new URL("toy", import.meta.url)) });

const tall = (height: number) => `{ content: '<p style="height: ${height}px">Tall</p>' }`;
const isAtBottom = (page: Page) => page.evaluate("ui.chat.isAtBottom");

test("the log follows a new message, jumps for its author, and ignores growth (#13202, foundryvtt/dnd5e#7052)", async ({
  seat,
}) => {
  const [gm, player] = [await seat("Gamemaster"), await seat("Player 1")];
  const messages = (page: Page) => page.locator("#sidebar .message");
  await gm.evaluate(`ChatMessage.create(${tall(2000)}).then(() => {})`);
  await expect(messages(player)).toHaveCount(1);
  expect(await isAtBottom(player)).toBe(true);

  await gm.evaluate(`void game.messages.contents[0].update(${tall(3000)})`);
  for (const page of [gm, player]) await expect.poll(() => isAtBottom(page)).toBe(false);

  await gm.evaluate(`void ChatMessage.create(${tall(100)})`);
  for (const page of [gm, player]) await expect(messages(page)).toHaveCount(2);
  expect([await isAtBottom(gm), await isAtBottom(player)]).toEqual([true, false]);
});

test("the sidebar starts collapsed, on a phone too, and a tab opens it (types sidebar/sidebar)", async ({ seat }) => {
  const phone = await seat("Player 1", {
    lang: "it",
    chat: "collapsed",
    context: { viewport: { width: 390, height: 844 } },
  });
  await phone.reload();
  await ready(phone);
  await expect(phone.getByLabel("Messaggio in chat")).toBeHidden();
  await phone.getByRole("button", { name: "Chat", exact: true }).click();
  await expect(phone.getByLabel("Messaggio in chat")).toBeInViewport({ ratio: 1 });
  await phone.getByRole("button", { name: "Chiudi la barra laterale" }).click();
  await expect(phone.getByLabel("Messaggio in chat")).toBeHidden();
});

test("Space on a button outside a form presses it again and pauses the game (types keyboard-manager)", async ({
  seat,
}) => {
  const [gm, player] = [await seat("Gamemaster"), await seat("Player 1")];
  const html = '<button style="pointer-events: auto" onclick="toy.presses++">Push</button>';
  await gm.locator("#ui-top").evaluate((top, html) => (top.innerHTML = html), html);
  await gm.getByRole("button", { name: "Push" }).click();
  await gm.keyboard.press("Space");
  await expect(player.getByText("Game paused")).toBeVisible();
  expect(await gm.evaluate("toy.presses")).toBe(2);
});

test("in half of a 1366 px screen, a sheet leaves the chat and the hotbar clear", async ({ page, server }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto(server.url);
  const seat = page.frameLocator("[name=seat0]");
  await seat.locator("#hotbar").waitFor();
  await page.frame("seat0")!.evaluate(`Actor.create({ name: "Pawn", type: "pawn" })
    .then(({ sheet }) => sheet.render({ force: true, position: { width: 640, height: 720 } })).then(() => {})`);
  await seat.locator(".toy").evaluate((sheet) => (sheet.style.minWidth = "380px"));
  await seat.getByRole("button", { name: "Chat", exact: true }).click();
  const [sheet, sidebar, hotbar] = await Promise.all(
    [".toy", "#sidebar", "#hotbar"].map((part) => seat.locator(part).boundingBox()),
  );
  expect(sheet!.x + sheet!.width).toBeLessThanOrEqual(sidebar!.x);
  expect(sheet!.y + sheet!.height).toBeLessThanOrEqual(hotbar!.y);
});
