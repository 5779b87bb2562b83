type Test<T> = (value: T, index: number) => unknown;

/** A Map that iterates over its values. */
export class Collection<T> extends Map<string, T> {
  // @ts-expect-error -- Foundry's Collection breaks Map's contract in just this way.
  override [Symbol.iterator](): MapIterator<T> {
    return this.values();
  }

  get contents(): T[] {
    return Array.from(this.values());
  }

  override get(key: string, { strict = false }: { strict?: boolean } = {}): T | undefined {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the ${this.constructor.name}.`);
    return super.get(key);
  }

  getName(name: string): T | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }

  find(test: Test<T>): T | undefined {
    return this.contents.find(test);
  }

  filter(test: Test<T>): T[] {
    return this.contents.filter(test);
  }

  some(test: Test<T>): boolean {
    return this.contents.some(test);
  }

  map<U>(convert: (value: T, index: number) => U): U[] {
    return this.contents.map(convert);
  }

  reduce<U>(step: (sum: U, value: T, index: number) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  override forEach(visit: (value: T, key: never, map: never) => void): void {
    for (const value of this.values()) (visit as (value: T) => void)(value);
  }

  toJSON(): unknown[] {
    return this.map((value) => (value as { toJSON?(): unknown }).toJSON?.() ?? value);
  }
}
