import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../sandbox/server/system.ts";
import type { Row } from "./report.ts";
import { macro, type Table } from "./table.ts";

const KB = 1000;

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

/** 1,000 steps and 100 sheet openings, after which the new messages are deleted. */
const ROUND = `
  CONFIG.Dice.randomUniform = Math.random;
  const made = [];
  for (let steps = 0; steps < 1000; ) {
    for (const message of [await playAct(), await playCheck()]) {
      made.push(message.id);
      steps += message.system.steps.length;
    }
  }
  for (let i = 0; i < 100; i++) {
    const { sheet } = i % 2 ? hero : villager;
    await sheet.render({ force: true });
    await sheet.close({ animate: false });
  }
  await ChatMessage.deleteDocuments(made);
  await game.journal.contents[0]?.delete();
  for (const app of [...foundry.applications.instances.values()]) if (app.element.matches(".soglia-spotlight")) await app.close();
  await caos.newDay().then((message) => message.delete())`;

/** The referee's tab after each round. The first also pays for compiling code. */
export async function memoryByRound(table: Table, rounds: number): Promise<Row[]> {
  const { gm } = table.seats;
  const session = await gm.context().newCDPSession(gm);
  const rows: Row[] = [];
  for (let round = 0; round <= rounds; round++) {
    if (round) await macro(gm, ROUND);
    await table.rest();
    await session.send("HeapProfiler.collectGarbage");
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    rows.push([round, usedSize / KB, nodes, jsEventListeners]);
  }
  return rows;
}
