import { type Figure, percentile } from "./report.ts";
import { macro, type Table } from "./table.ts";

const DAYS = [75, 150, 300];
const EVENTS_IN_A_CHAPTER = 5;

/** Plays one act to its end, whose record every chapter then repeats. */
const FIRST_ACT = `
  await game.journal.get("SogliaChronicle0")?.delete();
  const told = await wulfach.act(villager, { pairing: "fear", intent: "Hold the door until dawn" });
  for (let lines = 4; lines; lines--) await game.soglia.move(told, { type: "say", text: "Something leans on the door. ".repeat(4) });
  await game.soglia.move(told, { type: "giveUp" })`;

const fill = (days: number): string => `
  const journal = game.journal.get("SogliaChronicle0");
  const [filed] = Object.values(journal.pages.contents[0].flags.soglia.events);
  const pages = [];
  for (let day = 1; day <= ${days}; day++) {
    for (const [night, prefix] of [[false, "wulfachDay"], [true, "wulfachNight"]]) {
      const _id = prefix + String(day).padStart(16 - prefix.length, "0");
      const events = Object.fromEntries(Array.from({ length: ${EVENTS_IN_A_CHAPTER} }, () => [foundry.utils.randomID(), filed]));
      const soglia = { chapter: { game: "wulfach", day, night }, named: _id, events };
      if (!journal.pages.has(_id)) pages.push({ _id, name: _id, flags: { soglia } });
    }
  }
  await journal.createEmbeddedDocuments("JournalEntryPage", pages, { keepId: true })`;

const TIMED = `
  const start = performance.now();
  await game.soglia.chronicle.html();
  return performance.now() - start`;

/** Each day has its night, so there are twice as many chapters. */
export async function timeBook(table: Table, runs: number): Promise<Figure[]> {
  const { gm, player } = table.seats;
  await macro(gm, FIRST_ACT);
  await table.rest();
  const medians: number[] = [];
  for (const days of DAYS) {
    await macro(gm, fill(days));
    await table.rest();
    const times: number[] = [];
    while (times.length < runs) times.push(await macro<number>(player, TIMED));
    medians.push(percentile(times, 0.5));
  }
  await macro(gm, 'await game.journal.get("SogliaChronicle0").delete()');
  const measure = `A book of ${DAYS.join(" / ")} days, with ${2 * EVENTS_IN_A_CHAPTER} narrated acts in each`;
  return [{ measure, values: medians, unit: "ms", limit: 2000 }];
}
