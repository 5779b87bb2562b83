import type { Sighting } from "./probe.ts";
import { macro, type Seat, type Table } from "./table.ts";

export const ROUND_TRIP_MS = 100;
/** A push or a line reaches every screen straight from its sender. Any other step of a player's goes by the referee. */
export const LIMITS = { direct: ROUND_TRIP_MS + 50, refereed: 2 * ROUND_TRIP_MS + 35 };

export interface Step {
  name: string;
  seat: Seat;
  /** A GM's script that sets the scene. */
  prepare?: string;
  /** The seat's script that opens the window, and what is clicked in it. The clock starts at the last click. */
  open?: string;
  clicks?: string[];
  /** What is typed, by selector, before the last click. */
  typed?: Record<string, string>;
  macro: string;
  /** Whether it counts as soon as it shows as pending. */
  pending?: boolean;
  /** The document whose write makes the step, if that is not a message. */
  changes?: "JournalEntryPage";
  /** The seats that it shows on, if not all. */
  seenBy?: Seat[];
  limit?: number;
  writes?: number;
}

export const STAGE = "await game.soglia.openStage(last)";
export const PANEL = "await game.soglia.openPanel()";
export const sheetOf = (actor: string): string => `await ${actor}.sheet.render({ force: true })`;

export const action = (name: string, arg?: string): string =>
  `[data-action="${name}"]${arg ? `[data-arg="${arg}"]` : ""}`;
export const onStage = (name: string): string => `#soglia-stage ${action(name)}`;
export const onPanel = (name: string): string => `#soglia-panel ${action(name)}`;
export const CONFIRM = action("answer");

/** Milliseconds from the click or the call until the slowest seat has painted it. */
async function timeOf(
  table: Table,
  { pending, changes, seenBy }: Step,
  start: () => Promise<unknown>,
): Promise<number> {
  await table.all(`probe.arm(${JSON.stringify(changes) ?? ""})`);
  await start();
  const seen = await Promise.all(
    (seenBy?.map((seat) => table.seats[seat]) ?? Object.values(table.seats)).map(async (page) => {
      const sighting = await page.waitForFunction("probe.read().made && probe.read()", null, { polling: 100 });
      return (await sighting.jsonValue()) as Sighting;
    }),
  );
  const latest = (key: keyof Sighting) => Math.max(...seen.map((sighting) => sighting[key]));
  return latest(pending ? "shown" : "made") - latest("began");
}

export async function runStep(
  table: Table,
  step: Step,
  through: "button" | "macro",
  latency = ROUND_TRIP_MS,
): Promise<{ ms: number; writes: number }> {
  const page = table.seats[step.seat];
  await macro(table.seats.gm, step.prepare ?? "");
  await table.rest();
  const clicks = through === "button" ? (step.clicks ?? []).map((one) => page.locator(`${one}:visible`).first()) : [];
  const last = clicks.pop();
  if (last) {
    await macro(page, step.open ?? "");
    for (const earlier of clicks) await earlier.click();
    for (const [field, text] of Object.entries(step.typed ?? {})) await page.locator(field).fill(text);
    await last.hover();
    await table.rest();
  }
  const before = table.writes;
  return table.withLatency(latency, async () => {
    const ms = await timeOf(table, step, () => (last ? last.click() : macro(page, `probe.begin(); ${step.macro}`)));
    await table.rest();
    return { ms, writes: table.writes - before };
  });
}
