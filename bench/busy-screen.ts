import { type Figure, percentile } from "./report.ts";
import { CLOSE_WINDOWS } from "./scripts.ts";
import { PANEL, runStep, sheetOf, type Step } from "./step.ts";
import { CHECK } from "./steps-caos.ts";
import { PUSH } from "./steps-wulfach.ts";
import { macro, type Table } from "./table.ts";

const SHEETS = ["villager 0", "villager 1", "hero 0", "hero 1"].map((name) =>
  sheetOf(`game.actors.getName("${name}")`),
);

/** Counts each message that any walk through the log passes, and each time that one of our windows thinks of drawing. */
const COUNT = `
  globalThis.counts = { reads: 0, drawings: 0 };
  for (const walk of ["keys", "values", "entries"]) {
    game.messages[walk] = function* () {
      for (const entry of Map.prototype[walk].call(this)) counts.reads++, yield entry;
    };
  }
  for (const app of foundry.applications.instances.values()) {
    if (!app.element.matches(".soglia-app")) continue;
    app._prepareContext = (options) => (counts.drawings++, Object.getPrototypeOf(app)._prepareContext.call(app, options));
  }`;

const STOP_COUNTING = `
  for (const walk of ["keys", "values", "entries"]) delete game.messages[walk];
  for (const app of foundry.applications.instances.values()) delete app._prepareContext;
  return counts`;

async function countDuring(table: Table, task: () => Promise<unknown>): Promise<{ reads: number; drawings: number }> {
  await table.rest();
  await table.all(COUNT);
  await task();
  await table.rest();
  const counts = await table.all<{ reads: number; drawings: number }>(STOP_COUNTING);
  const most = (key: "reads" | "drawings") => Math.max(...counts.map((count) => count[key]));
  return { reads: most("reads"), drawings: most("drawings") };
}

/** Steps with the panel and four sheets open for the GM and the player. There is no delay, which would hide a difference. */
export async function timeBusyScreen(table: Table, runs: number): Promise<Figure[]> {
  const { gm, player } = table.seats;
  for (const page of [gm, player]) await macro(page, [PANEL, ...SHEETS].join(";"));
  const once = async (step: Step): Promise<number> => {
    const { ms } = await runStep(table, { ...step, pending: false }, "macro", 0);
    await macro(gm, 'await move(last, { type: "abandon" }).catch(() => {})');
    return ms;
  };
  const figures: Figure[] = [];
  for (const [name, step] of Object.entries({ push: PUSH, check: CHECK })) {
    const times: number[] = [];
    while (times.length < 3 * runs) times.push(await once(step));
    const measure = `A ${name} with five windows open, and no delay`;
    figures.push({ measure, values: [percentile(times, 0.5)], unit: "ms", timesEmpty: 1.2 });
  }
  const playing = await countDuring(table, () => once(PUSH).then(() => once(CHECK)));
  const moving = await countDuring(table, () =>
    macro(gm, "await game.scenes.active.tokens.contents[0].update({ x: Date.now() % 1000 })"),
  );
  await table.all(CLOSE_WINDOWS);
  return [
    ...figures,
    {
      measure: "Messages read by an act, a check and a token's move",
      values: [playing.reads + moving.reads],
      unit: "",
      limit: 0,
    },
    { measure: "Windows that a token's move prepares or draws", values: [moving.drawings], unit: "", limit: 0 },
  ];
}
