import { expect, test } from "vitest";
import { FULL_RUN } from "../scope.ts";
import { patchedBuild } from "./patched-build.ts";
import { simulate } from "./simulation.ts";

const BREAKAGES = [
  {
    fault: "forgets which requests it has carried out",
    patch: ["core/referee/referee.ts", "const result = made?.id ??", "const result ="],
    noticed: /applied twice|lost step|wrong answer/,
  },
  {
    fault: "does not finish the step of the one before it",
    patch: ["core/referee/referee.ts", "this.#ledger.recover();", ""],
    noticed: /half a step|out of order|drawn twice/,
  },
  {
    fault: "writes an effect again to a target that has it",
    patch: [
      "core/referee/ledger.ts",
      "await applyEffects(step);",
      "for (const n of [0, 1]) await applyEffects({ ...step, n: step.n + n });",
    ],
    noticed: /half a step/,
  },
  {
    fault: "takes over without waiting for the one before it",
    patch: ["core/referee/election.ts", "const DRAIN_MS = 10_000;", "const DRAIN_MS = 0;"],
    noticed: /applied twice|lost step|out of order|half a step/,
  },
  {
    fault: "reports a move as refused after recording it",
    patch: ["core/referee/ledger.ts", 'refuse("unfinished")', 'refuse("writeFailed")'],
    noticed: /wrong answer/,
  },
];

/** Which seed shows a fault changes with any change to the game, so the search goes on until one does. */
async function playUntilBroken(system: string): Promise<void> {
  for (let seed = 4; seed < 24; seed++) await simulate(seed, system);
}

test.runIf(FULL_RUN).each(BREAKAGES.map(({ fault, ...rest }) => [fault, rest] as const))(
  "the simulation catches a referee that %s",
  { timeout: 900_000 },
  async (_, { patch, noticed }) => {
    const [file, passage, replacement] = patch;
    await expect(playUntilBroken(await patchedBuild(file, passage, replacement))).rejects.toThrow(noticed);
  },
);
