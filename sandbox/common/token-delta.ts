import { mergeChanges } from "./changes.ts";
import { embeddedIn, type Source } from "./kinds.ts";
import { type Data, deepClone } from "./objects.ts";
import type { Write } from "./protocol.ts";

const listIn = (data: Data, field: string) => (data[field] ?? []) as Source[];
const byId = (list: Source[]) => new Map(list.map((child) => [child._id, child]));

/** The actor of an unlinked token: the world's actor, overlaid with what the token has changed. */
export function syntheticSource(base: Source, token: Data): Source {
  const delta = (token.delta ?? {}) as Data;
  const actor = deepClone(base);
  for (const key of ["name", "img", "system", "flags", "ownership"])
    mergeChanges(actor, { [key]: delta[key] ?? undefined });
  for (const [field] of embeddedIn("Actor")) {
    const children = byId([...listIn(actor, field), ...deepClone(listIn(delta, field))]);
    actor[field] = [...children.values()].filter((child) => !child._tombstone);
  }
  return actor;
}

/** The ids in one of the actor's collections that a write touches. A write to an item's effect touches the item. */
function touchedIds({ type, parentUuid, data }: Write, field: string, child: string): string[] {
  const itemId = parentUuid?.match(/\.Item\.(\w+)$/)?.[1];
  if (itemId) return child === "Item" ? [itemId] : [];
  const entries = type === "Actor" ? data.flatMap((changes) => listIn(changes, field)) : type === child ? data : [];
  return entries.map(({ _id }) => _id);
}

/** Stores on a token a write that has already been applied to its synthetic `actor`. A touched child is kept whole. */
export function recordInDelta(token: Data, actor: Source, write: Write): void {
  const delta = (token.delta ??= {}) as Data;
  const lists = embeddedIn("Actor").map(([field, child]) => {
    const [recorded, present] = [byId(listIn(delta, field)), byId(listIn(actor, field))];
    for (const _id of touchedIds(write, field, child))
      recorded.set(_id, deepClone(present.get(_id)) ?? { _id, _tombstone: true });
    return [field, [...recorded.values()]];
  });
  if (write.type === "Actor") {
    for (const changes of write.data) mergeChanges(delta, { ...changes, _id: undefined, _stats: undefined });
  }
  Object.assign(delta, Object.fromEntries(lists));
}
