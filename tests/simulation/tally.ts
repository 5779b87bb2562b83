export const STEPS_PER_SEED = 500;

/** How often each thing has happened. */
export class Tally {
  readonly counts: Record<string, number> = {};

  add(name: string, count = 1): void {
    this.counts[name] = (this.counts[name] ?? 0) + count;
  }

  addAll(counts: Record<string, number>): void {
    for (const name in counts) this.add(name, counts[name]);
  }

  /** What the log says that play has reached. */
  addLog(messages: any[]): void {
    for (const { type, system } of messages) {
      const opening = type === "deal" ? `deal ${system.reason}` : system.attack ? "attack" : type;
      for (const step of system.steps) this.add(`played: ${step.type === type ? opening : step.type}`);
      for (const { kind } of system.fates ?? []) this.add(`slips: ${kind}`);
      this.add("steps in the log", system.steps.length);
    }
  }
}
