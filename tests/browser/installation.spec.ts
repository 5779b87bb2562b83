import { expect, test } from "../support/fixtures.ts";
import { gmAndPlayer } from "../support/gm-and-player.ts";

declare const game: any;

test("Check this installation finds nothing wrong, and cleans up @both", async ({ seat }) => {
  const { gm } = await gmAndPlayer(seat);
  const content = () =>
    gm.evaluate(() => JSON.stringify([game.actors, game.items, game.messages, game.cards].map((all) => all.contents)));
  const before = await content();
  await gm.evaluate(
    async () => void (await new (game.settings.menus.get("soglia.diagnostics").type)().render({ force: true })),
  );
  await gm.locator("#soglia-diagnostics [data-action=run]").click();
  await gm.locator("#soglia-diagnostics [data-action=select]").click();

  const report = await gm.locator("#soglia-diagnostics textarea").inputValue();
  // Some hosts have no privacy mode, and the system is safe without it.
  expect(report.match(/^\w+: passed/gm)?.length, report).toBeGreaterThanOrEqual(8);
  expect(report.match(/^(?!privacy: skipped)\w+: (failed|skipped).*/gm)).toBeNull();
  expect(await content()).toBe(before);
});
