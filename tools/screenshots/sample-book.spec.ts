// Draws the sample book from a short campaign of the sample characters, whose dice and cards are fixed.
import { writeFileSync } from "node:fs";
import { test } from "../../tests/support/fixtures.ts";
import { fromRoot } from "../paths.ts";
import { playCity, playVillage } from "./sample-story.ts";

test.use({ world: "ready" });

test("the sample book", async ({ seat }) => {
  test.slow();
  const page = await seat("Gamemaster");
  await page.evaluate(playVillage);
  await page.evaluate(playCity);
  await page.evaluate(`game.world.title = "Tales from the Threshold"`);
  await page.waitForTimeout(500);
  writeFileSync(fromRoot("docs/sample-book.html"), await page.evaluate<string>("game.soglia.chronicle.html()"));
});
