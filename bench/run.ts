// `npm run bench [-- --runs N --only WORD --world empty|large]`. docs/performance.md describes the method.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { type Browser, chromium } from "@playwright/test";
import { ensureBrowser } from "../tools/browser.ts";
import { timeBook } from "./book.ts";
import { timeBusyScreen } from "./busy-screen.ts";
import { timeDrawing } from "./drawing.ts";
import { timeFrames } from "./frames.ts";
import { type Figure, tableOf } from "./report.ts";
import { weighStartUp } from "./start-up.ts";
import { STEPS, timeStep } from "./steps.ts";
import { Table } from "./table.ts";
import { timeWaiting } from "./waiting.ts";
import { EMPTY, LARGE } from "./world.ts";

interface Part {
  name: string;
  measure(table: Table, runs: number): Promise<Figure[]>;
  /** Whether the size of the world has no bearing on it. */
  once?: boolean;
}

const WORLDS = { empty: EMPTY, large: LARGE };

const PARTS: Part[] = [
  { name: "start-up", measure: weighStartUp, once: true },
  ...STEPS.map((step): Part => ({
    name: `steps: ${step.name}`,
    measure: (table, runs) => timeStep(table, step, runs),
  })),
  { name: "waiting", measure: timeWaiting, once: true },
  { name: "busy screen", measure: timeBusyScreen },
  { name: "windows", measure: timeDrawing },
  { name: "book", measure: timeBook, once: true },
  { name: "frames", measure: timeFrames, once: true },
];

const { values } = parseArgs({
  options: { runs: { type: "string", default: "3" }, only: { type: "string", default: "" }, world: { type: "string" } },
});
const runs = Number(values.runs);
const chosen = PARTS.filter(({ name }) => new RegExp(values.only, "i").test(name));
if (!chosen.length) throw new Error(`No part matches. There are:\n${PARTS.map(({ name }) => name).join("\n")}`);
if (!Number.isInteger(runs) || runs < 1) throw new Error("--runs takes a whole number from 1.");
if (values.world && !(values.world in WORLDS)) throw new Error("--world takes empty or large.");

async function measureWorld(browser: Browser, world: keyof typeof WORLDS): Promise<Figure[]> {
  const parts = chosen.filter(({ once }) => !once || world === "empty");
  if (!parts.length || (values.world ?? world) !== world) return [];
  const table = await Table.open(browser, WORLDS[world]);
  const figures: Figure[] = [];
  for (const { name, measure } of parts) {
    console.error(`${Math.round(performance.now() / 1000)} s, ${world} world, ${name}`);
    try {
      figures.push(...(await measure(table, runs)));
    } catch (error) {
      // The other figures are still worth having.
      console.error(error);
      process.exitCode = 1;
      await table.tidy();
    }
  }
  await table.close();
  return figures;
}

const args = ["--host-resolver-rules=MAP vtt.test 127.0.0.1", "--disable-background-networking"];
const browser = await chromium.launch({ executablePath: ensureBrowser(), args });
const table = tableOf(await measureWorld(browser, "empty"), await measureWorld(browser, "large"));
console.log(`\nChromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}, ${runs} runs\n\n${table}`);
await browser.close();
