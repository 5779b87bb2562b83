export class Semaphore {
  #active = 0;
  readonly #waiting: (() => void)[] = [];

  constructor(readonly max = 1) {}

  get active(): number {
    return this.#active;
  }

  get remaining(): number {
    return this.#waiting.length;
  }

  async add<Args extends unknown[], T>(task: (...args: Args) => T, ...args: Args): Promise<Awaited<T>> {
    if (this.#active < this.max) this.#active++;
    else await new Promise<void>((start) => this.#waiting.push(start));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#active--;
    }
  }

  clear(): void {
    this.#waiting.length = 0;
  }
}
