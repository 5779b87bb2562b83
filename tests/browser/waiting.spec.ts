import { expect, ready, test } from "../support/fixtures.ts";
import { gmAndPlayer, openSheet } from "../support/gm-and-player.ts";

declare const game: any;

test("a player's rolls wait for the GM, whose tab has lost its socket and reloads with one button", async ({
  seat,
}) => {
  const { gm, player, hero } = await gmAndPlayer(seat);
  await gm.evaluate(() => void game.socket.disconnect());
  const status = player.locator("#soglia-bar .s-status");
  await expect(status).toContainText("No GM is connected");
  for (const threshold of [8, 12])
    await player.evaluate(([line, hero]) => game.soglia.command(line, hero), [`/check agi ${threshold}`, hero]);

  await player.reload();
  await ready(player);
  await expect(status.getByRole("listitem")).toHaveCount(2);
  await status.getByRole("button", { name: "Withdraw" }).first().click();
  await expect(status.getByRole("listitem")).toHaveCount(1);

  // Reload can be clicked although a window covers the bar.
  const sheet = await openSheet(gm, hero);
  await sheet.evaluate(({ style }) => Object.assign(style, { top: "0", left: "30%", height: "100%" }));
  await gm.locator("#soglia-bar").getByRole("button", { name: "Reload" }).click();
  await expect(status).toBeHidden();
  expect(await player.evaluate(() => game.messages.map(({ system }: any) => system.threshold))).toEqual([8]);
});
