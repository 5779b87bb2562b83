export type Schedule = (task: () => void, delay: number) => void;

/** One direction of a socket. However each frame is delayed, frames arrive in the order in which they were sent. */
export class Line {
  readonly #queue: { due: boolean; deliver: () => void }[] = [];

  constructor(private readonly schedule: Schedule) {}

  send(deliver: () => void, delay: number): void {
    const entry = { due: false, deliver };
    this.#queue.push(entry);
    this.schedule(() => {
      entry.due = true;
      this.#advance();
    }, delay);
  }

  /** Loses whatever is still on its way. */
  cut(): void {
    this.#queue.length = 0;
  }

  #advance(): void {
    if (!this.#queue[0]?.due) return;
    const entry = this.#queue.shift();
    // Each frame is a task of its own, so that promises settle between two frames, as in a browser.
    if (this.#queue[0]?.due) this.schedule(() => this.#advance(), 0);
    entry?.deliver();
  }
}

export const realSchedule: Schedule = (task, delay) => void (delay > 0 ? setTimeout(task, delay) : setImmediate(task));
