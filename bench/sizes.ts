import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../sandbox/server/system.ts";
import { KB, type Row } from "./report.ts";
import { macro, type Table } from "./table.ts";

/** The scripts and styles that an untouched page has really fetched. */
export async function startUpFiles({ seats: { watcher } }: Table): Promise<Row[]> {
  const urls = await watcher.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const files = urls.flatMap((url) => /systems\/soglia\/(.+\.(?:js|css))$/.exec(url)?.[1] ?? []);
  return files.map((file) => [file, String(gzipSync(readFileSync(join(DIST, file)), { level: 9 }).length / KB)]);
}

/** The largest stored card of each kind in the log. */
export function cardSizes({ seats: { gm } }: Table): Promise<Row[]> {
  return macro(
    gm,
    `const sizes = {};
    for (const message of game.messages) {
      const { reason, hands, attack } = message.system;
      const kind = reason ? reason + " for " + hands.length : attack ? "attack" : message.type;
      sizes[kind] = Math.max(sizes[kind] ?? 0, JSON.stringify(message.toObject()).length / ${KB});
    }
    return Object.entries(sizes)`,
  );
}
