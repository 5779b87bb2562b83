import { type Figure, percentile } from "./report.ts";
import { ATTACK, climb } from "./scripts.ts";
import { PANEL, sheetOf, STAGE } from "./step.ts";
import { macro, type Table } from "./table.ts";

const RUNS = 20;

/** What opens each window, and what must be played first. */
const WINDOWS: Record<string, { open: string; prepare?: string }> = {
  "the panel": { open: PANEL },
  "the stage, with an act": { prepare: climb(20, [2, 3, 4, 5], 3), open: STAGE },
  "the stage, with an attack": { prepare: `${ATTACK}; await move(message, { type: "draw" })`, open: STAGE },
  "a villager's sheet": { open: sheetOf("villager") },
  "a hero's sheet": { open: sheetOf("hero") },
  "an NPC's sheet": { open: sheetOf("npc") },
  "a slip's sheet": { open: sheetOf("slip") },
  "a power's sheet": { open: sheetOf("hero.items.contents[0]") },
  "the deck's sheet": { open: sheetOf("game.cards.contents[0]") },
};

/** The first opening compiles the templates, and is left out. */
const timing = (open: string): string => `
  const times = [];
  while (times.length <= ${RUNS}) {
    for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close({ animate: false });
    await probe.painted();
    const start = performance.now();
    ${open};
    document.body.offsetHeight;
    times.push(performance.now() - start);
    await probe.painted();
  }
  return times.slice(1)`;

/** The 95th percentile, with layout, in the GM's seat, whose windows show the most. */
export async function timeDrawing(table: Table): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, { open, prepare = "" }] of Object.entries(WINDOWS)) {
    await macro(table.seats.gm, prepare);
    await table.rest();
    const times = await macro<number[]>(table.seats.gm, timing(open));
    figures.push({ measure: `Opening ${name}`, values: [percentile(times, 0.95)], unit: "ms", limit: 16 });
    await table.tidy();
  }
  return figures;
}
