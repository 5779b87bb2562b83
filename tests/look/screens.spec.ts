import { readdirSync, readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/fixtures.ts";
import { hang, resized } from "./gallery.ts";
import { clippedLabels, faintText, rawKeys } from "./inspect.ts";
import { tour } from "./tour/index.ts";

const THEMES = ["light", "dark"];
const MIXES = THEMES.flatMap((page) => THEMES.flatMap((part) => THEMES.map((own) => [page, part, own])));

const actionsIn = (html: string) => new Set(html.match(/(?<=data-action=")\w+/g));
const templates = readdirSync("templates", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".hbs"))
  .map((file) => readFileSync(`templates/${file}`, "utf8"));

for (const [lang, theme] of ["en", "it"].flatMap((lang) => THEMES.map((theme) => [lang, theme]))) {
  // Italian has the longer labels, so the quick run takes it.
  const tags = lang === "it" && theme === "dark" ? "@sandbox" : "@sandbox @full";
  test(`every screen is whole, legible and accessible in ${lang}, ${theme} ${tags}`, async ({ seat }) => {
    test.slow();
    const [gm, player] = [await seat("Gamemaster", { lang }), await seat("Player 1", { lang })];
    const exhibits = await tour(gm, player);
    await gm.close();

    const reached = actionsIn(exhibits.map(({ html }) => html).join());
    expect.soft([...actionsIn(templates.join())].filter((action) => !reached.has(action))).toEqual([]);

    await hang(player, exhibits, theme);
    const axe = new AxeBuilder({ page: player }).include(".soglia").options({ resultTypes: ["violations"] });
    const { violations } = await axe.setLegacyMode().analyze();
    expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    expect.soft(await player.evaluate(rawKeys)).toEqual([]);
    const animated = await player.evaluate(() => document.getAnimations().map((played: any) => played.animationName));
    expect.soft(new Set(animated), "with reduced motion").toEqual(new Set(["soglia-expire"]));
    for (const game of ["village", "city"]) {
      const panel = player.locator(`[data-exhibit="panel: ${game} (gm)"] .soglia`);
      expect.soft(await panel.evaluate((box) => box.scrollHeight - box.clientHeight), "a party of four fits").toBe(0);
    }
    for (const mix of MIXES.filter(([page]) => page === theme))
      expect.soft(await player.evaluate(faintText, mix), mix.join(" > ")).toEqual([]);

    await hang(player, [...exhibits, ...resized(exhibits, 380), ...resized(exhibits, 1100)], theme);
    expect.soft(await player.evaluate(clippedLabels)).toEqual([]);
  });
}
