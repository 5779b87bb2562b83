export type Data = Record<string, unknown>;

/** True for an object literal of any realm: tests hand their own objects to a client's window. */
export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export const isSet = (value: unknown): value is Set<unknown> =>
  Object.prototype.toString.call(value) === "[object Set]";

/** Copies arrays and plain objects. As in Foundry, a Set or a class instance is passed through, not copied. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !object) return undefined;
  if (path in Object(object)) return (object as Data)[path];
  return path
    .split(".")
    .reduce<unknown>((at, key) => (typeof at === "object" ? (at as Data)?.[key] : undefined), object);
}

export const hasProperty = (object: unknown, path: string): boolean => getProperty(object, path) !== undefined;

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop() as string;
  const target = keys.reduce((at, key) => (at[key] ??= {}) as Data, object);
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

/** Expands dotted keys at every depth, inside arrays too, which is why a UUID cannot be a key. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const key of Object.keys(value)) setProperty(expanded, key, expandObject(value[key]));
  return expanded as T;
}

export function flattenObject(object: Data): Data {
  const entries = Object.entries(object).flatMap(([key, value]): [string, unknown][] =>
    isPlain(value) && !isEmpty(value)
      ? Object.entries(flattenObject(value)).map(([inner, leaf]) => [`${key}.${inner}`, leaf])
      : [[key, value]],
  );
  return Object.fromEntries(entries);
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value) || isPlain(value)) return Object.keys(value).length === 0;
  return (value as { size?: number }).size === 0;
}

export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => equal(item, b[i]));
  if (!isPlain(a) || !isPlain(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => equal(a[key], b[key]));
}

/** Gives `target` the entries of `next`, and keeps every object and array of its own that is still in use. */
export function overwrite(target: Data, next: Data): void {
  for (const key of Object.keys(target)) if (!(key in next)) Reflect.deleteProperty(target, key);
  for (const [key, value] of Object.entries(next)) {
    const present = target[key];
    if (present === value) continue;
    if (isPlain(present) && isPlain(value)) overwrite(present, value);
    else if (Array.isArray(present) && Array.isArray(value)) present.splice(0, present.length, ...value);
    else target[key] = value;
  }
}

type MergeOptions = Partial<Record<"insertKeys" | "insertValues" | "overwrite" | "recursive" | "inplace", boolean>>;

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const {
    insertKeys = true,
    insertValues = true,
    overwrite: replaces = true,
    recursive = true,
    inplace = true,
  } = options;
  const target = inplace ? original : expandObject(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    const present = target[key];
    if (recursive && isPlain(present) && isPlain(value)) {
      mergeObject(present, value, { insertKeys: insertValues, insertValues, overwrite: replaces });
    } else if (key in target ? replaces : insertKeys) target[key] = value;
  }
  return target;
}
