// `npm test` runs one seed, and `test:full` four. `npm run simulate` runs this file many times over, naming the seeds and a report.

import { appendFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FULL_RUN } from "../scope.ts";
import { simulate } from "./simulation.ts";
import { STEPS_PER_SEED, Tally } from "./tally.ts";

const { SIMULATION_SEEDS = FULL_RUN ? "1 2 3 4" : "2", SIMULATION_REPORT } = process.env;
const total = new Tally();

test.each(SIMULATION_SEEDS.split(" ").map(Number))("seed %i loses nothing", { timeout: 300_000 }, async (seed) => {
  const counts = await simulate(seed);
  expect(counts.steps).toBe(STEPS_PER_SEED);
  expect(counts["steps in the log"]).toBeGreaterThan(STEPS_PER_SEED / 5);
  total.addAll(counts);
  if (SIMULATION_REPORT) appendFileSync(SIMULATION_REPORT, `${JSON.stringify({ seed, counts })}\n`);
});

test.skipIf(SIMULATION_REPORT || !FULL_RUN)("those seeds reach every part of play, and meet every fault", () => {
  const played = ["sacrifice", "rollExtra", "place", "undo", "defend", "damage", "deal day", "deal initiative"];
  const faults = ["deaths at a write", "dropped replies", "replayed requests", "malformed requests", "refused writes"];
  const more = [
    "vetoes",
    "stalls",
    "lost sockets",
    "reloads",
    "freezes",
    "held writes",
    "throttled tabs",
    "cleared chats",
    "role changes",
    "edited flags",
  ];
  const wanted = [...played.map((name) => `played: ${name}`), ...[...faults, ...more].map((name) => `fault: ${name}`)];
  expect(Object.keys(total.counts)).toEqual(expect.arrayContaining(wanted));
});
