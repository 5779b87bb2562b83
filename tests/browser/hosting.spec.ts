import { expect, ready, test } from "../support/fixtures.ts";
import { gmAndPlayer, lastCard, openSheet } from "../support/gm-and-player.ts";

test("a host that redirects the script still gets one working system @sandbox", async ({ seat, server }) => {
  const { gm, player, hero } = await gmAndPlayer(seat);
  // The same folder under another address, as a hosting service's file server would be.
  const elsewhere = `${server.url}/systems/%73oglia/soglia.js`;
  await player.route(
    ({ pathname }) => pathname === "/systems/soglia/soglia.js",
    (route) => route.fulfill({ status: 302, headers: { location: elsewhere } }),
  );
  const fetched: string[] = [];
  player.on("response", (response) => void (response.ok() && fetched.push(response.url())));
  await player.reload();
  await ready(player);
  await (await openSheet(player, hero)).locator("[data-action=check][data-arg=agi]").click();
  await player.locator("[data-action=answer][data-arg='']").click();
  await expect(lastCard(gm)).toContainText("Agility");
  await expect(player.locator("#soglia-bar")).toHaveCount(1);
  expect(fetched.filter((url) => url === elsewhere)).toHaveLength(1);
});
