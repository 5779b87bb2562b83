import { createHash } from "node:crypto";

/** A repeatable stream of choices, named by its seed. */
export class Chance {
  #count = 0;
  #bytes = Buffer.alloc(0);

  constructor(private readonly seed: string | number) {}

  readonly next = (): number => {
    const at = (this.#count++ % 16) * 4;
    if (!at) this.#bytes = createHash("sha512").update(`${this.seed} ${this.#count}`).digest();
    return this.#bytes.readUInt32BE(at) / 2 ** 32;
  };

  happens(probability: number): boolean {
    return this.next() < probability;
  }

  /** Both ends included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.next() * (high - low + 1));
  }

  pick<T>(options: readonly T[]): T {
    return options[this.between(0, options.length - 1)];
  }

  weighted<T>(options: [weight: number, option: T][]): T {
    let left = this.next() * options.reduce((sum, [weight]) => sum + weight, 0);
    return options.find(([weight]) => (left -= weight) < 0)![1];
  }
}
