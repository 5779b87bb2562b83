import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { lastCard } from "../support/gm-and-player.ts";
import { rigCards } from "../support/stage.ts";

declare const game: any, CONFIG: any;

const MOST_CLICKS = 10;

/** Counts every click of the GM's, who starts from a world that has never been launched. */
async function launch(gm: Page, choice: string) {
  let clicks = 0;
  const click = (target: Locator) => (clicks++, target.first().click());
  await click(gm.locator(`#soglia-welcome [data-action=choose][data-arg=${choice}]`));
  await click(gm.locator("#soglia-welcome [data-action=begin]"));
  return { click, clicks: () => clicks };
}

test("from an empty world to a finished act of Wulfach @both", async ({ seat }) => {
  const [gm, player] = [await seat("Gamemaster"), await seat("Player 1")];
  const { click, clicks } = await launch(gm, "wulfach");
  // Every d20 shows 5 and every d6 shows 2: the climb takes three pushes, and wins tokens to place.
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.78));
  const best = await player.waitForFunction(() => {
    const scores = game.user.character?.system;
    return scores && ["fear", "lycanthropy", "innocence"].sort((a, b) => scores[b] - scores[a])[0];
  });
  await click(gm.locator("[data-action=tab][data-tab=act]"));
  await click(gm.locator(`[data-action=pairing][data-arg=${await best.jsonValue()}]`));
  for (const die of [0, 1, 2]) await click(lastCard(gm).locator(`[data-action=push][data-arg="${die}"]`));
  await click(lastCard(gm).locator("[data-action=fill]"));
  await click(lastCard(gm).locator("[data-action=place]"));

  await expect(lastCard(player)).toContainText(/gains (a token|\d+ tokens)/);
  expect(await player.evaluate(() => game.messages.contents.at(-1).system.phase)).toBe("done");
  expect(clicks()).toBeLessThanOrEqual(MOST_CLICKS);
});

test("from an empty world to a finished check of Caos City @both", async ({ seat }) => {
  const [gm, player] = [await seat("Gamemaster"), await seat("Player 1")];
  const { click, clicks } = await launch(gm, "caos");
  await gm.evaluate(rigCards, ["10H"]);
  await click(gm.locator("[data-action=check][data-arg=agi]"));
  await click(gm.locator("[data-action=answer][data-arg='8']"));

  await expect(lastCard(player)).toContainText("Success");
  expect(await player.evaluate(() => game.user.character.type)).toBe("hero");
  expect(clicks()).toBeLessThanOrEqual(MOST_CLICKS);
});
