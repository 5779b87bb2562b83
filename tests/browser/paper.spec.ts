import { test } from "../support/fixtures.ts";
import { button, expect, playing, seatGM } from "./person.ts";

const several = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const LONG = "A sentence that goes on for quite a while, as some players like. ";
const notes = `<p>${LONG.repeat(20)}</p><section class="secret"><p>MARKER</p></section>`;
const CROWDED = [
  {
    type: "villager",
    system: { qualities: several(12, () => LONG), notes },
    items: several(14, (index) => ({ type: "innocence", name: `${index} ${LONG}` })),
  },
  { type: "townsfolk", system: { notes } },
  {
    type: "hero",
    system: { notes },
    items: several(6, () => ({ type: "power", name: "Bolt", system: { sideEffect: LONG.repeat(8) } })),
  },
  { type: "npc" },
];

test("every sheet prints whole on one A4 page, with no sealed text @sandbox", async ({ seat, context }) => {
  test.slow();
  const gm = await seatGM(seat);
  const { add, inSheet, inPanel } = playing(gm);
  const paper = await context.newPage();

  /** Lays out, on a page of its own, what a click gave to the browser's print dialog. */
  async function printed(click) {
    await gm.evaluate(() => {
      window.printed = new Promise((resolve) => {
        const catchPrint = ({ target }) => {
          if (target.id !== "soglia-print") return;
          target.contentWindow.print = () => resolve(target.contentDocument.documentElement.outerHTML);
        };
        document.addEventListener("load", catchPrint, true);
      });
    });
    await click();
    await paper.setContent(`<!doctype html>${await gm.evaluate(() => window.printed)}`);
    await paper.evaluate(() => document.fonts.ready);
    const pdf = (await paper.pdf({ preferCSSPageSize: true })).toString("latin1");
    expect(pdf.match(/\/MediaBox \[[^\]]*\]/g)).toEqual([expect.stringMatching(/ 59[45]\.\d+ 84[12]\.\d+/)]);
    expect(await paper.locator("main").evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight)).toBe(0);
    expect(await paper.locator("main").textContent()).not.toMatch(/MARKER|SOGLIA\./);
  }

  for (const data of CROWDED) {
    const { id } = await add({ name: "Niccolò <b>", ...data });
    await gm.evaluate(async (id) => {
      const slip = game.actors.get(id).items.find(({ type }) => type === "innocence");
      if (slip) await game.soglia.wulfach.writeContrappasso(slip, "MARKER");
    }, id);
    await inSheet(gm, id, async (sheet) => {
      await sheet.locator(button("toggleControls")).click();
      await printed(() => gm.locator(button("print")).click());
    });
    await expect(paper.locator("h1")).toHaveText("Niccolò <b>");
  }

  await inPanel(gm, (panel) => panel.locator(button("village")).click());
  await printed(() => gm.locator(button("printBlank")).click());
  await expect(paper.locator(".cut > *")).toHaveCount(6);
});
