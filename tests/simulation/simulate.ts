// Runs seeds in batches, each in a process of its own: Node never frees the modules of a closed page.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import path from "node:path";
import { parseArgs, styleText } from "node:util";
import { STEPS_PER_SEED, Tally } from "./tally.ts";

const BATCH = 10;
const VITEST = ["node_modules/vitest/vitest.mjs", "run", "tests/simulation/batch.test.ts"];

const { values } = parseArgs({ options: { steps: { type: "string" }, seed: { type: "string" } } });
const [first, steps] = [values.seed ?? 1, values.steps ?? (values.seed ? STEPS_PER_SEED : 100_000)].map(Number);
if (!Number.isInteger(first) || !(steps > 0)) throw new Error("Usage: npm run simulate -- [--seed N] [--steps N]");

const seeds = Array.from({ length: Math.ceil(steps / STEPS_PER_SEED) }, (_, index) => first + index);
const folder = mkdtempSync(path.join(tmpdir(), "soglia-simulation-"));
const report = path.join(folder, "report.jsonl");
writeFileSync(report, "");

const waiting = [...seeds];
async function work(): Promise<void> {
  while (waiting.length) {
    const batch = waiting.splice(0, BATCH);
    const env = { ...process.env, SIMULATION_SEEDS: batch.join(" "), SIMULATION_REPORT: report };
    const [code] = await once(spawn(process.execPath, VITEST, { env, stdio: ["ignore", "ignore", "inherit"] }), "exit");
    console.log(`Seeds ${batch[0]} to ${batch.at(-1)}: ${code === 0 ? "passed" : styleText("red", "failed")}`);
    if (code !== 0) process.exitCode = 1;
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));

const lines = readFileSync(report, "utf8").split("\n").filter(Boolean);
const passed = lines.map((line) => JSON.parse(line));
rmSync(folder, { recursive: true });
const total = new Tally();
for (const { counts } of passed) total.addAll(counts);
for (const name of Object.keys(total.counts).sort()) console.log(String(total.counts[name]).padStart(8), name);
console.log(`${passed.length} of ${seeds.length} seeds passed.`);
for (const seed of seeds.filter((seed) => !passed.some((result) => result.seed === seed)))
  console.log(`To replay a failure: npm run simulate -- --seed ${seed}`);
