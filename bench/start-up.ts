import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../sandbox/server/system.ts";
import type { Figure } from "./report.ts";
import type { Table } from "./table.ts";

const KB = 1000;

/** The scripts, styles and templates that an untouched player's page has really fetched. */
export async function weighStartUp({ seats: { watcher } }: Table): Promise<Figure[]> {
  const urls = await watcher.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const files = urls.flatMap((url) => /systems\/soglia\/(.+\.(?:js|css|hbs))$/.exec(url)?.[1] ?? []);
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file)), { level: 9 }).length, 0);
  return [
    { measure: "Scripts, styles and templates at start-up, gzipped", values: [bytes / KB], unit: "KB", limit: 80 },
    { measure: "Requests for those", values: [files.length], unit: "" },
  ];
}
