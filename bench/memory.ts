import type { CDPSession } from "@playwright/test";
import { KB, type Row } from "./report.ts";
import { macro, type Table } from "./table.ts";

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

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** The bytes on the heap, by V8's type of node. */
async function heapOf(session: CDPSession): Promise<Map<string | undefined, number>> {
  const chunks: string[] = [];
  const collect = ({ chunk }: { chunk: string }): number => chunks.push(chunk);
  session.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await session.send("HeapProfiler.collectGarbage");
  await session.send("HeapProfiler.takeHeapSnapshot");
  session.off("HeapProfiler.addHeapSnapshotChunk", collect);
  const { snapshot, nodes } = JSON.parse(chunks.join("")) as Snapshot;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const bytes = new Map<string | undefined, number>();
  for (let node = 0; node < nodes.length; node += fields.length) {
    const field = (name: string): number => nodes[node + fields.indexOf(name)] ?? 0;
    const type = types[0][field("type")];
    bytes.set(type, (bytes.get(type) ?? 0) + field("self_size"));
  }
  return bytes;
}

/** The referee's tab after each round. V8 goes on compiling for a long time, so its code is counted apart. */
export async function memoryByRound(table: Table, rounds: number): Promise<Row[]> {
  const { gm } = table.seats;
  const session = await gm.context().newCDPSession(gm);
  const rows: Row[] = [];
  for (let round = 0; round <= rounds; round++) {
    if (round) await macro(gm, ROUND);
    await table.rest();
    // The benchmark's own probe remembers each card that it has seen drawn.
    await table.all("probe.arm()");
    const heap = await heapOf(session);
    const sizeOf = (...types: string[]): number => types.reduce((sum, type) => sum + (heap.get(type) ?? 0), 0) / KB;
    const data = sizeOf("object", "array", "closure", "string", "concatenated string", "sliced string", "number");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    rows.push([round, data, sizeOf("code"), nodes, jsEventListeners]);
  }
  return rows;
}
