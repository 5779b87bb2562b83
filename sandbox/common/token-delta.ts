import { mergeChanges } from "./changes.ts";
import type { Source } from "./kinds.ts";
import { type Data, deepClone } from "./objects.ts";
import type { Write } from "./protocol.ts";

const itemsOf = (data: Data) => (data.items ?? []) as Source[];

/** The actor of an unlinked token: the world's actor, overlaid with what the token has changed. */
export function syntheticSource(base: Source, token: Data): Source {
  const delta = (token.delta ?? {}) as Data;
  const actor = deepClone(base);
  for (const key of ["name", "img", "system", "flags", "ownership"])
    mergeChanges(actor, { [key]: delta[key] ?? undefined });
  const items = new Map([...itemsOf(actor), ...deepClone(itemsOf(delta))].map((item) => [item._id, item]));
  actor.items = [...items.values()].filter((item) => !item._tombstone);
  return actor;
}

/** Stores on a token a write that has already been applied to its synthetic `actor`. A touched item is kept whole. */
export function recordInDelta(token: Data, actor: Source, write: Write): void {
  const delta = (token.delta ??= {}) as Data;
  const touched = write.type === "Item" ? write.data : write.data.flatMap(itemsOf);
  const items = new Map(itemsOf(delta).map((item) => [item._id, item]));
  for (const { _id } of touched) {
    items.set(_id, deepClone(itemsOf(actor).find((item) => item._id === _id)) ?? { _id, _tombstone: true });
  }
  if (write.type === "Actor") {
    for (const changes of write.data) mergeChanges(delta, { ...changes, _id: undefined, _stats: undefined });
  }
  delta.items = [...items.values()];
}
