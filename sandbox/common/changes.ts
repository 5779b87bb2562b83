import { kindOf, type Source } from "./kinds.ts";
import { type Data, deepClone, equal, isEmpty, isPlain } from "./objects.ts";

// On the wire, both generations spell a deletion "-=key" and a replacement "==key".
export const plainKey = (key: string): string => key.replace(/^[-=]=/, "");

/** Objects merge; arrays and everything else are replaced whole. */
export function mergeChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const name = plainKey(key);
    if (key.startsWith("-=")) Reflect.deleteProperty(target, name);
    else if (isPlain(value))
      target[name] = mergeChanges(key === name && isPlain(target[name]) ? target[name] : {}, value);
    else if (value !== undefined) target[name] = deepClone(value);
  }
  return target;
}

/** Like `mergeChanges`, except that entries of an embedded collection merge by id, and unknown ids are added. */
export function applyChanges(name: string, source: Data, changes: Data): void {
  for (const [key, value] of Object.entries(changes)) {
    const child = kindOf(name).embedded?.[key];
    if (!child) mergeChanges(source, { [key]: value });
    else {
      const children = (source[key] ??= []) as Source[];
      for (const entry of value as Source[]) {
        const present = children.find(({ _id }) => _id === entry._id);
        if (present) applyChanges(child, present, entry);
        else children.push(deepClone(entry));
      }
    }
  }
}

/** The part of `changes` worth sending, with the cleaned values of `after`. `all` keeps what did not change. */
export function diffChanges(before: Data, after: Data, changes: Data, all: boolean): Data {
  const diff: Data = {};
  for (const [key, change] of Object.entries(changes)) {
    const [was, now] = [before[plainKey(key)], after[plainKey(key)]];
    if (key.startsWith("-=")) {
      if (was !== undefined) diff[key] = null;
    } else if (key === plainKey(key) && isPlain(change) && isPlain(was) && isPlain(now)) {
      const inner = diffChanges(was, now, change, all);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (now !== undefined && (all || !equal(was, now))) diff[key] = deepClone(now);
  }
  return diff;
}
