import { expect, test } from "vitest";
import { FULL_RUN } from "../scope.ts";
import { patchedBuild } from "./patched-build.ts";
import { simulate } from "./simulation.ts";

const BREAKAGES = [
  {
    fault: "forgets which requests it has carried out",
    patch: ["referee.ts", "const result = made ??", "const result ="],
    noticed: /applied twice|lost step|wrong answer/,
  },
  {
    fault: "does not finish the step of the one before it",
    patch: ["ledger.ts", "? targetsOf(step) : owedTargets(step);", "? targetsOf(step) : [];"],
    noticed: /half a step|drawn twice|stuck|wrong answer/,
  },
  {
    fault: "writes an effect again to a target that has it",
    patch: ["ledger.ts", "? targetsOf(step) : owedTargets(step);", "|| !tries ? targetsOf(step) : owedTargets(step);"],
    noticed: /half a step/,
  },
  {
    fault: "decides without a round trip after it has slept",
    patch: [
      "referee.ts",
      "if (mayHaveSlept() || this.#election.hasRival) await roundTrip();",
      "tries = CAREFUL_TRIES;",
    ],
    noticed: /played over/,
  },
  {
    fault: "lets a former referee's late step stand",
    patch: ["card-copies.ts", "if (copies.has(card.id)) markDamaged(card.id);", ""],
    noticed: /applied twice|half a step|wrong answer|tokens|drawn twice|deck|two open acts/,
  },
  {
    fault: "leaves a stored request in its sender's flags",
    patch: ["referee.ts", "await this.#settleStored(asked, reply, confirm);", ""],
    noticed: /stuck/,
  },
  {
    fault: "reports a move as refused after recording it",
    patch: ["ledger.ts", 'refuse("unfinished")', 'refuse("writeFailed")'],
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
