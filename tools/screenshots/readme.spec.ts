// Draws the README's pictures from the tour that the tests of the look take, whose dice and cards are fixed.
import { hang } from "../../tests/look/gallery.ts";
import { tour } from "../../tests/look/tour/index.ts";
import { test } from "../../tests/support/fixtures.ts";
import { fromRoot } from "../paths.ts";

const PICTURES = [
  { file: "stage", theme: "light", height: 560, shown: ["stage: act, climbing (player)"] },
  {
    file: "wulfach",
    theme: "light",
    height: 578,
    shown: ["sheet: villager, play (player)", "card: act, climbing (player)", "card: act, given up (gm)"],
  },
  {
    file: "caos-city",
    theme: "light",
    height: 496,
    shown: ["sheet: hero, play (player)", "card: check, power (player)", "card: check, Ace (player)"],
  },
  { file: "table", theme: "dark", height: 616, shown: ["panel: village (gm)", "panel: city (gm)"] },
];

/** A row on a plain table, with windows shorn of the host's frame. */
const layout = (height: number): string => `
  main { flex-wrap: nowrap; width: max-content; height: ${height + 28}px; overflow: hidden; background: #3a3e45 }
  .application { height: ${height}px !important; border: 0; border-radius: 0; box-shadow: none }
  #soglia-stage .window-content { height: 100% !important }
  .window-header, .window-resize-handle { display: none }`;

test("the README's pictures", async ({ seat }) => {
  test.slow();
  const page = await seat("Gamemaster");
  const exhibits = await tour(page, await seat("Player 1"));
  await page.setViewportSize({ width: 1800, height: 1200 });
  for (const { file, theme, height, shown } of PICTURES) {
    await hang(
      page,
      shown.flatMap((name) => exhibits.filter((exhibit) => exhibit.name === name)),
      theme,
    );
    await page.addStyleTag({ content: layout(height) });
    await page.locator("main").screenshot({ path: fromRoot(`docs/images/${file}.png`) });
  }
});
