import { setImmediate as nextTask } from "node:timers";

interface Timer {
  at: number;
  task: () => void;
  /** A frame on a socket, as opposed to a client's own timer. */
  isFrame: boolean;
}

const breathe = () => new Promise((resolve) => nextTask(resolve));
const realNow = Date.now;
const [realSetTimeout, realClearTimeout] = [setTimeout, clearTimeout];

/**
 * The time of a whole table. Virtual time runs by itself only as far as the frames in flight need; beyond that it
 * moves when a test says so.
 */
export class Clock {
  /** In the order in which they are due. */
  readonly #timers: Timer[] = [];
  #now = realNow();
  #drivers = 0;
  #alarm: ReturnType<typeof setTimeout> | undefined;
  #isPumping = false;

  constructor(readonly isVirtual: boolean) {}

  now(): number {
    return this.isVirtual ? this.#now : realNow();
  }

  /** Gives the function that cancels it. */
  schedule(task: () => void, delay: number, isFrame = false): () => void {
    const timer = { at: this.now() + Math.max(0, delay || 0), task, isFrame };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    void this.#pump();
    return () => void (this.#timers.includes(timer) && this.#timers.splice(this.#timers.indexOf(timer), 1));
  }

  async advance(ms: number): Promise<void> {
    const end = this.now() + ms;
    this.schedule(() => {}, ms);
    await this.#drive(() => (this.#timers[0]?.at ?? Infinity) <= end);
  }

  /** Runs until no frame is in flight and no timer is due. */
  settle(): Promise<void> {
    return this.#drive(() => this.#isBusy());
  }

  /** Lets time pass until the promise settles, for at most `limit` milliseconds. */
  async until<T>(promise: Promise<T>, limit = 120_000): Promise<T> {
    let isPending = true;
    const done = () => (isPending = false);
    promise.then(done, done);
    const end = this.now() + limit;
    const cancel = this.schedule(() => {}, limit);
    await this.#drive(() => isPending && this.now() < end);
    cancel();
    if (isPending) throw new Error(`Still waiting after ${limit} ms of the table's time.`);
    return promise;
  }

  stop(): void {
    this.#timers.length = 0;
    realClearTimeout(this.#alarm);
  }

  #isBusy(): boolean {
    return (this.#timers[0]?.at ?? Infinity) <= this.now() || this.#timers.some(({ isFrame }) => isFrame);
  }

  #runNext(): void {
    const timer = this.#timers.shift();
    this.#now = Math.max(this.#now, timer?.at ?? 0);
    timer?.task();
  }

  async #drive(goOn: () => boolean): Promise<void> {
    this.#drivers++;
    try {
      for (await breathe(); goOn() && this.#timers[0]; await breathe()) {
        if (this.isVirtual || this.#timers[0].at <= this.now()) this.#runNext();
        else await new Promise((resolve) => realSetTimeout(resolve, 1));
      }
    } finally {
      this.#drivers--;
      void this.#pump();
    }
  }

  /** Keeps the table going while no test is driving it. */
  async #pump(): Promise<void> {
    if (this.#isPumping || this.#drivers) return;
    this.#isPumping = true;
    const isDue = () => (this.isVirtual ? this.#isBusy() : (this.#timers[0]?.at ?? Infinity) <= this.now());
    try {
      for (await breathe(); !this.#drivers && isDue(); await breathe()) this.#runNext();
    } finally {
      this.#isPumping = false;
    }
    realClearTimeout(this.#alarm);
    if (!this.isVirtual && this.#timers[0])
      this.#alarm = realSetTimeout(() => this.#pump(), this.#timers[0].at - this.now());
  }
}
