import { type Figure, percentile } from "./report.ts";
import { runStep, type Step } from "./step.ts";
import { CAOS } from "./steps-caos.ts";
import { WULFACH } from "./steps-wulfach.ts";
import type { Table } from "./table.ts";

export const STEPS = [...WULFACH, ...CAOS];

/** The median by button and by macro, and the most writes of any run. */
export async function timeStep(table: Table, step: Step, runs: number): Promise<Figure[]> {
  const values: number[] = [];
  const writes = { count: 0, limit: step.writes };
  for (const through of step.clicks ? (["button", "macro"] as const) : (["macro"] as const)) {
    const times: number[] = [];
    while (times.length < runs) {
      const run = await runStep(table, step, through);
      times.push(run.ms);
      writes.count = Math.max(writes.count, run.writes);
      await table.tidy();
    }
    values.push(percentile(times, 0.5));
  }
  return [{ measure: step.name, values, unit: "ms", limit: step.limit, writes }];
}
