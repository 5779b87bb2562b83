import documented from "./documented.json";

type Key = keyof typeof documented;

/** Makes reading each absent name throw. Assigning to one still works, as a subclass or a system may define it. */
export function forbid(target: object, names: string[], message: (name: string) => string): void {
  for (const name of names) {
    if (name in target) continue;
    Object.defineProperty(target, name, {
      configurable: true,
      get() {
        throw new Error(message(name));
      },
      set(this: object, value: unknown) {
        Object.defineProperty(this, name, { value, writable: true, configurable: true, enumerable: true });
      },
    });
  }
}

export const notImplemented = (name: string): string => `The sandbox does not implement Foundry's ${name}.`;

/** Guards an object against the members that Foundry documents under `key`. */
export function guard<T extends object>(target: T, key: string, label = `${key}.`): T {
  forbid(target, documented[key as Key]?.split(" ") ?? [], (name) => notImplemented(label + name));
  return target;
}

export function guardClass(Class: { prototype: object }, ...keys: string[]): void {
  for (const key of keys) {
    guard(Class, key);
    guard(Class.prototype, `${key}#`, `${key}#`);
  }
}

export function forbidOldGlobals(): void {
  const message = (name: string) => `The global ${name} is deprecated: reach it through the foundry namespace.`;
  forbid(globalThis, documented.oldGlobals.split(" "), message);
}

export const deprecatedInV14 = (what: string): string => `${what} is deprecated in Foundry V14.`;
