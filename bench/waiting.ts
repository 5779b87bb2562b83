import type { Figure } from "./report.ts";
import { climb } from "./scripts.ts";
import { onStage, ROUND_TRIP_MS, STAGE } from "./step.ts";
import { macro, type Table } from "./table.ts";

const LINES = 10;

/** A player writes lines with no GM connected, and then a GM comes. */
export async function timeWaiting(table: Table): Promise<Figure[]> {
  const { gm, player } = table.seats;
  await macro(gm, climb(20, [2, 3, 4, 5]));
  await table.rest();
  await macro(player, STAGE);
  const address = gm.url();
  await gm.goto("about:blank");
  await player.waitForFunction("!game.users.activeGM");
  for (let line = 0; line < LINES; line++) {
    await player.locator("#soglia-stage [name=line]").fill(`Line ${line}`);
    await player.locator(onStage("say")).click();
    await player.locator('[data-action="withdrawRequest"]').nth(line).waitFor({ state: "attached" });
  }
  const before = table.writes;
  const ms = await table.withLatency(ROUND_TRIP_MS, async () => {
    await table.returnTo(gm, address);
    const start = performance.now();
    await player.waitForFunction(`probe.posted.at(-1).system.steps.length > ${LINES}`, null, { polling: 20 });
    return performance.now() - start;
  });
  await table.rest();
  const writes = { count: table.writes - before };
  // The GM's new page did not see the act posted.
  await macro(gm, "probe.posted.push(game.messages.contents.at(-1))");
  await table.tidy();
  return [{ measure: `${LINES} lines that waited, from a GM's arrival`, values: [ms], unit: "ms", writes }];
}
