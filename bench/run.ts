// `npm run bench [-- --runs N --only WORD]`. docs/performance.md describes the method.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { ensureBrowser } from "../tools/browser.ts";
import { timeDrawing, timeLog, timeOdds } from "./drawing.ts";
import { BASELINE, FEATURES } from "./features.ts";
import { memoryByRound } from "./memory.ts";
import { printTable, type Row } from "./report.ts";
import { cardSizes, startUpFiles } from "./sizes.ts";
import { timeFeature } from "./steps.ts";
import { Table } from "./table.ts";
import { LARGE, type Size, USUAL } from "./world.ts";

const { values } = parseArgs({
  options: { runs: { type: "string", default: "5" }, only: { type: "string", default: "" } },
});
const wanted = (name: string): boolean => name.toLowerCase().includes(values.only.toLowerCase());

async function timeSteps(table: Table): Promise<Row[]> {
  const rows: Row[] = [];
  for (const feature of [...FEATURES, ...BASELINE].filter(({ name }) => wanted(name))) {
    const button = feature.clicks && (await timeFeature(table, feature, "button", Number(values.runs)));
    const called = await timeFeature(table, feature, "macro", Number(values.runs));
    const most = (key: "writes" | "cards"): number => Math.max(called[key], button?.[key] ?? 0);
    const feedback = button ? (button.answered ? "yes" : "no") : "";
    rows.push([
      feature.name,
      button?.painted ?? "",
      button?.landed ?? "",
      called.painted,
      called.landed,
      most("writes"),
      most("cards"),
      feedback,
    ]);
  }
  return rows;
}

async function measure(table: Table, size: Size): Promise<void> {
  const where = `${size.name} world, ${table.latency} ms round trip`;
  const once = size === USUAL && !table.latency;
  if (once) printTable("Fetched at start", ["File", "Gzipped KB"], await startUpFiles(table));
  if (once) printTable("Odds", ["Pools", "ms"], [["30d6 against 30d20", await timeOdds(table)]]);
  if (wanted("drawing"))
    printTable(`Drawing in ms, ${where}`, ["", "First", "Median", "95th"], await timeDrawing(table));
  const header = ["", "Button: painted", "landed", "Macro: painted", "landed", "Writes", "Cards drawn", "Next frame"];
  printTable(`Steps in ms, ${where}`, header, await timeSteps(table));
  if (once) printTable("Stored cards", ["Kind", "KB"], await cardSizes(table));
  if (once && wanted("memory"))
    printTable("Memory", ["Round", "Data KB", "Compiled code KB", "Nodes", "Listeners"], await memoryByRound(table, 4));
  if (wanted("log"))
    printTable(`The log, ${where}`, ["Reload, ms", "Cards", "Drawing them all, ms"], [await timeLog(table)]);
}

const args = ["--host-resolver-rules=MAP vtt.test 127.0.0.1", "--disable-background-networking"];
const browser = await chromium.launch({ executablePath: ensureBrowser(), args });
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}, median of ${values.runs} runs`);
for (const latency of [100, 0]) {
  for (const size of [USUAL, LARGE]) {
    const table = await Table.open(browser, size, latency);
    await measure(table, size).finally(() => table.close());
  }
}
await browser.close();
