// A browser freezes a tab, or slows its timers to one a minute, without telling it. So time is read from the clock.

/** Well under the second that a new referee waits for the old one to object. */
const LONGEST_GAP_MS = 700;
const TICK_MS = 300;

let ticker: number | undefined;
let awakeAt = 0;
let missedTicks = false;

/** Whether messages may be waiting that this tab has not read yet. */
export function mayHaveSlept(): boolean {
  return missedTicks || Math.abs(Date.now() - awakeAt) > LONGEST_GAP_MS;
}

export function watchForSleep(on: boolean): void {
  clearInterval(ticker);
  if (!on) return;
  ticker = window.setInterval(() => {
    missedTicks = mayHaveSlept();
    awakeAt = Date.now();
  }, TICK_MS);
}

/** A connection keeps its order, so whatever this tab has missed arrives before the server's answer. */
export async function roundTrip(): Promise<void> {
  missedTicks = false;
  awakeAt = Date.now();
  await game.time.sync();
}

const pauses = new Set<() => void>();

/** Call as each message arrives. Those reach a background tab on time, unlike its timers. */
export function checkPauses(): void {
  for (const check of pauses) check();
}

/** Resolves once the time has passed, or earlier if `isOver`. */
export function pause(ms: number, isOver = (): boolean => false): Promise<void> {
  const end = Date.now() + ms;
  return new Promise((resolve) => {
    const finish = (): void => {
      pauses.delete(check);
      clearTimeout(timer);
      resolve();
    };
    const check = (): void => void ((Date.now() >= end || isOver()) && finish());
    const timer = setTimeout(finish, ms);
    pauses.add(check);
    check();
  });
}
