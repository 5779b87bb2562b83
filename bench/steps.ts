import type { Feature } from "./features.ts";
import type { Sighting } from "./probe.ts";
import { percentile } from "./report.ts";
import { macro, type Table } from "./table.ts";

export type Interface = "button" | "macro";

export interface Timing {
  /** Medians, in milliseconds from the click or the call, for the slowest seat. */
  painted: number;
  landed: number;
  /** The most in any run. */
  writes: number;
  cards: number;
  /** Whether every click was answered by the next frame. */
  answered: boolean;
}

const CLOSE_WINDOWS = `
  for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close({ animate: false });
  ui.chat.scrollBottom()`;

/** An open card shows odds, so one left over from a run would be drawn again in the next. */
const DELETE_OPEN_CARDS = `
  const open = game.messages.filter(({ system: { phase, attack } }) => phase && (phase !== "done" || attack?.stage === "defence"));
  await ChatMessage.deleteDocuments(open.map(({ id }) => id))`;

async function runOnce(table: Table, feature: Feature, through: Interface): Promise<Timing> {
  const page = table.seats[feature.seat];
  const clicks = through === "button" ? (feature.clicks ?? []).map((selector) => page.locator(selector).first()) : [];
  await macro(table.seats.gm, feature.prepare);
  if (feature.sheet && clicks.length) await macro(page, `await ${feature.sheet}.sheet.render({ force: true })`);
  const last = clicks.pop();
  for (const earlier of clicks) await earlier.click();
  await last?.hover();
  await table.rest();
  await table.all("probe.arm()");
  const before = table.writes;
  await (last ? last.click() : macro(page, `probe.begin(); ${feature.macro}`));
  await table.all("probe.painted()");
  await table.rest();
  const seen = await table.all<Sighting>("probe.read()");
  const worst = (key: "began" | "painted" | "landed" | "cards"): number =>
    Math.max(...seen.map((sighting) => sighting[key]));
  const timing = {
    painted: worst("painted") - worst("began"),
    landed: worst("landed") - worst("began"),
    writes: table.writes - before,
    cards: worst("cards"),
    answered: seen.some(({ answered }) => answered),
  };
  await page.locator('[data-tab="chat"]').click();
  await macro(page, CLOSE_WINDOWS);
  await macro(table.seats.gm, DELETE_OPEN_CARDS);
  return timing;
}

export async function timeFeature(table: Table, feature: Feature, through: Interface, runs: number): Promise<Timing> {
  const timings: Timing[] = [];
  while (timings.length < runs) timings.push(await runOnce(table, feature, through));
  const at = (key: Exclude<keyof Timing, "answered">, share: number): number =>
    percentile(
      timings.map((timing) => timing[key]),
      share,
    );
  return {
    painted: at("painted", 0.5),
    landed: at("landed", 0.5),
    writes: at("writes", 1),
    cards: at("cards", 1),
    answered: timings.every(({ answered }) => answered),
  };
}
