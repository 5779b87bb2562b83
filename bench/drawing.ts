import { percentile, type Row } from "./report.ts";
import { macro, type Table } from "./table.ts";

const RUNS = 40;

const opening = (app: string, open = `${app}.render({ force: true })`): [string, string] => [
  `await ${open}`,
  `await ${app}.close({ animate: false })`,
];
const card = (type: string): [string, string] => [
  `await game.messages.contents.findLast(({ type }) => type === "${type}").renderHTML()`,
  "",
];

/** What is timed, and what undoes it. */
const DRAWINGS: Record<string, [string, string]> = {
  "Villager sheet": opening("villager.sheet"),
  "Innocence sheet": opening("slip.sheet"),
  "Hero sheet": opening("hero.sheet"),
  "NPC sheet": opening("npc.sheet"),
  "Power sheet": opening("hero.items.contents[0].sheet"),
  "Deck sheet": opening('game.cards.get("SogliaCaosDeck00").sheet'),
  "Table panel": opening('foundry.applications.instances.get("soglia-panel")', "game.soglia.openPanel()"),
  "Act card": card("act"),
  "Check card": card("check"),
  "Deal card": card("deal"),
};

/** The GM's seat, whose sheets and panel show the most. Each row has the first time, the median and the 95th percentile. */
export async function timeDrawing({ seats: { gm } }: Table): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, [draw, undo]] of Object.entries(DRAWINGS)) {
    const [first = NaN, ...times] = await macro<number[]>(
      gm,
      `const times = [];
      while (times.length <= ${RUNS}) {
        const start = performance.now();
        ${draw};
        times.push(performance.now() - start);
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        ${undo};
      }
      return times`,
    );
    rows.push([name, first, percentile(times, 0.5), percentile(times, 0.95)]);
  }
  return rows;
}

/** From a reload to `ready`, with the newest hundred cards in the log; and every card of the world drawn once. */
export async function timeLog({ seats: { watcher } }: Table): Promise<Row> {
  await watcher.reload();
  const ready = await watcher.waitForFunction(
    "globalThis.game?.ready && document.querySelector('[data-card]') && performance.now()",
  );
  const all =
    "const start = performance.now(); for (const message of game.messages) await message.renderHTML(); return [game.messages.size, performance.now() - start]";
  return [Number(await ready.jsonValue()), ...(await macro<number[]>(watcher, all))];
}

export async function timeOdds({ seats: { watcher } }: Table): Promise<number> {
  return macro(watcher, "const start = performance.now(); wulfach.odds(30, 30); return performance.now() - start");
}
