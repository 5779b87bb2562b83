import { type Figure, percentile } from "./report.ts";
import { STAGE, type Step } from "./step.ts";
import { ATTACK_DRAW } from "./steps-caos.ts";
import { PUSH, SACRIFICE } from "./steps-wulfach.ts";
import { macro, type Table } from "./table.ts";

const SLOWDOWN = 4;
/** Two frames at 60 Hz. */
const LIMIT_MS = 33.4;

/** The longest frame from the stage's first moving frame to its last. Drawing the card comes before, and is timed apart. */
const LONGEST_FRAME = `
  const nextFrame = () => new Promise(requestAnimationFrame);
  const stage = document.getElementById("soglia-stage");
  const moves = () => stage.getAnimations({ subtree: true }).some(
    (one) => one.playState === "running" && one.effect.getComputedTiming().endTime < 4000);
  while (moves()) await nextFrame();
  probe.arm();
  globalThis.longestFrame = (async () => {
    while (!probe.read().made) await nextFrame();
    let [longest, before] = [0, await nextFrame()];
    while (moves()) {
      const now = await nextFrame();
      [longest, before] = [Math.max(longest, now - before), now];
    }
    return longest;
  })()`;

async function longestFrame(table: Table, step: Step): Promise<number> {
  const { gm, watcher } = table.seats;
  await macro(gm, step.prepare ?? "");
  await table.rest();
  await macro(watcher, `${STAGE}; ${LONGEST_FRAME}`);
  // The other seats share this machine's processor, as they would not at a real table.
  for (const page of [gm, table.seats.player]) await page.emulateMedia({ reducedMotion: "reduce" });
  const session = await watcher.context().newCDPSession(watcher);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await macro(table.seats[step.seat], step.macro);
  const longest = await watcher.evaluate<number>("longestFrame");
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  for (const page of [gm, table.seats.player]) await page.emulateMedia({ reducedMotion: null });
  await table.tidy();
  return longest;
}

/** In a spectator's seat. Each figure is the median of the runs' longest frames. */
export async function timeFrames(table: Table, runs: number): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, step] of Object.entries({ push: PUSH, sacrifice: SACRIFICE, draw: ATTACK_DRAW })) {
    const frames: number[] = [];
    while (frames.length < runs) frames.push(await longestFrame(table, step));
    const measure = `The longest frame of a ${name} on the stage, slowed ${SLOWDOWN} times`;
    figures.push({ measure, values: [percentile(frames, 0.5)], unit: "ms", limit: LIMIT_MS });
  }
  return figures;
}
