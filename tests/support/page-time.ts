import type { Clock } from "./clock.ts";

type Task = () => void;

/** When one page gets to run: at once, late like a background tab, or not at all while it is frozen. */
export class PageTime {
  #frozenAt: number | undefined;
  #slept = 0;
  #throttle = 0;
  #cancelTick: Task | undefined;
  /** Timers that are due and have not been allowed to fire. */
  readonly #overdue: Task[] = [];
  /** What the socket brought while the page was frozen, and whatever has arrived behind it. */
  readonly #arrived: Task[] = [];
  readonly #start: number;

  constructor(private readonly clock: Clock) {
    this.#start = clock.now();
  }

  /** For `performance.now`, which stands still while a computer sleeps, except on Windows (MDN, Performance/now). */
  get elapsed(): number {
    return (this.#frozenAt ?? this.clock.now()) - this.#start - this.#slept;
  }

  get isHidden(): boolean {
    return this.#throttle > 0;
  }

  get #isFrozen(): boolean {
    return this.#frozenAt !== undefined;
  }

  /** Gives the function that cancels it. */
  setTimer(task: Task, delay: number): Task {
    let isCancelled = false;
    const fire = () => void (isCancelled || task());
    const cancel = this.clock.schedule(() => (this.#isFrozen || this.isHidden ? this.#hold(fire) : fire()), delay);
    return () => {
      isCancelled = true;
      cancel();
    };
  }

  /** Hands the page an event of its socket, in order. */
  receive(deliver: Task): void {
    if (this.#isFrozen || this.#arrived.length) this.#arrived.push(deliver);
    else deliver();
  }

  freeze(): void {
    this.#frozenAt ??= this.clock.now();
  }

  wake(first: "timers" | "frames"): void {
    if (this.#frozenAt === undefined) return;
    this.#slept += this.clock.now() - this.#frozenAt;
    this.#frozenAt = undefined;
    if (first === "timers") this.#fireOverdue();
    // Each is a task of its own, so that promises settle in between, as in a browser.
    for (let left = this.#arrived.length; left > 0; left--) this.#later(() => this.#deliverNext());
    this.#later(() => this.#deliverRest());
    if (first === "frames") this.#fireOverdue();
  }

  throttle(ms: number): void {
    this.#throttle = ms;
    this.#cancelTick?.();
    this.#cancelTick = undefined;
    if (!ms) this.#fireOverdue();
    else if (this.#overdue.length) this.#awaitTick();
  }

  #hold(fire: Task): void {
    this.#overdue.push(fire);
    if (!this.#isFrozen) this.#awaitTick();
  }

  #awaitTick(): void {
    const wait = this.#throttle - ((this.clock.now() - this.#start) % this.#throttle);
    this.#cancelTick ??= this.clock.schedule(() => {
      this.#cancelTick = undefined;
      this.#fireOverdue();
    }, wait);
  }

  #fireOverdue(): void {
    for (const fire of this.#overdue.splice(0)) this.#later(() => (this.#isFrozen ? this.#hold(fire) : fire()));
  }

  #deliverNext(): void {
    if (!this.#isFrozen) this.#arrived.shift()?.();
  }

  #deliverRest(): void {
    this.#deliverNext();
    if (!this.#isFrozen && this.#arrived.length) this.#later(() => this.#deliverRest());
  }

  #later(task: Task): void {
    this.clock.schedule(task, 0);
  }
}
