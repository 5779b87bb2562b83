import { applyChanges } from "../common/changes.ts";
import { DOCUMENT_OWNERSHIP_LEVELS } from "../common/constants.ts";
import { defaultType, embeddedIn, kindOf, type Source } from "../common/kinds.ts";
import { type Data, deepClone } from "../common/objects.ts";
import { type Manifest, type Module, typesOf, type Write } from "../common/protocol.ts";
import { isId } from "../common/random-id.ts";
import { recordInDelta, syntheticSource } from "../common/token-delta.ts";
import { isAllowed } from "./permissions.ts";
import { sanitise } from "./sanitise.ts";
import type { Pack } from "./system.ts";
import { stored, type WorldData } from "./world.ts";

export interface Database {
  world: WorldData;
  manifest: Manifest;
  modules: Module[];
  pack(id: string): Pack;
  newId(): string;
  now(): number;
}

interface Place {
  list: Source[];
  parent?: Source;
  /** The parent whose ownership counts: for an effect on an actor's item, the actor. */
  holder?: Source;
  /** Set when the write is to an unlinked token's actor, which exists only for the length of the write. */
  synthetic?: { token: Source; actor: Source };
}

function find(list: Source[], name: string, id: unknown): Source {
  const source = list.findLast(({ _id }) => _id === id);
  if (!source) throw new Error(`${name} "${id}" does not exist!`);
  return source;
}

function locate(database: Database, { type, parentUuid, pack }: Write): Place {
  const path = parentUuid?.replace(`Compendium.${pack}.`, "").split(".") ?? [];
  const steps = [...path, type];
  if (pack && database.pack(pack).locked) throw new Error(`The compendium ${pack} is locked.`);
  const place: Place = { list: pack ? database.pack(pack).documents : stored(database.world, steps[0] as string) };
  for (let at = 0; at < path.length; at += 2) {
    const [name, id, child] = steps.slice(at) as [string, string, string];
    const parent = (place.parent = find(place.list, name, id));
    if (name !== "Item" || at === 0) place.holder = parent;
    if (name === "Token") {
      const actor = syntheticSource(find(stored(database.world, "Actor"), "Actor", parent.actorId), parent);
      Object.assign(place, { list: [actor], synthetic: { token: parent, actor } });
    } else place.list = (parent[kindOf(child).collection] ??= []) as Source[];
  }
  return place;
}

/** The server knows the manifest but never the system's data models, so it checks only subtypes, ids and HTML. */
function vet(database: Database, name: string, data: Data, present: Source | undefined, keepIds: boolean): void {
  const subtype = data.type ?? present?.type ?? defaultType(name);
  if (kindOf(name).coreTypes && !typesOf(database, name).includes(subtype as string)) {
    throw new Error(`"${subtype}" is not a valid type for the ${name} Document class`);
  }
  sanitise(database.manifest, name, subtype, data);
  for (const [field, child] of embeddedIn(name)) {
    for (const entry of (data[field] ?? data[`==${field}`] ?? []) as Source[]) {
      if (!keepIds || !isId(entry._id)) entry._id = database.newId();
      const sibling = (present?.[field] as Source[] | undefined)?.find(({ _id }) => _id === entry._id);
      vet(database, child, entry, sibling, keepIds);
    }
  }
}

function prepareNew(database: Database, { type, options, parentUuid }: Write, data: Source, user: Source): void {
  if (!options.keepId || !isId(data._id)) data._id = database.newId();
  vet(database, type, data, undefined, (options.keepEmbeddedIds as boolean | undefined) ?? type !== "Cards");
  if (kindOf(type).owned && !parentUuid) {
    data.ownership = { default: 0, ...(data.ownership as Data), [user._id]: DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  }
}

function stamp(database: Database, { action }: Write, data: Source, user: Source): void {
  const { id: systemId, version: systemVersion } = database.manifest;
  const created = action === "create" && { createdTime: database.now(), systemId };
  data._stats = {
    ...(data._stats as Data),
    ...created,
    systemVersion,
    modifiedTime: database.now(),
    lastModifiedBy: user._id,
  };
}

/** Checks the whole batch, then applies it. The write is completed in place, and is then what clients are sent. */
export function applyWrite(database: Database, write: Write, user: Source, trusted = false): void {
  const { action, type } = write;
  const { list, parent, holder, synthetic } = locate(database, write);
  if (write.deleteAll) write.data = list.map(({ _id }) => ({ _id }));
  const steps = write.data.map((changes) => {
    const target = action === "create" ? changes : find(list, type, changes._id);
    if (!trusted && !isAllowed(database.world, database.manifest, { write, user, target, changes, parent: holder })) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${target._id}]`);
    }
    if (action === "create") prepareNew(database, write, changes, user);
    if (action === "update") vet(database, type, changes, target, true);
    if (action === "create" && parent && list.some(({ _id }) => _id === changes._id)) {
      throw new Error(`The _id [${changes._id}] already exists within the parent collection.`);
    }
    return { target, changes };
  });
  for (const { target, changes } of steps) {
    if (action !== "delete") stamp(database, write, changes, user);
    if (action === "update") applyChanges(type, target, changes);
    else {
      // A world document created under an id that is taken replaces the old one without a word.
      const at = list.findLastIndex(({ _id }) => _id === target._id);
      if (at >= 0) list.splice(at, 1);
      if (action === "create") list.push(deepClone(changes));
    }
  }
  const activated = type === "Scene" && !write.pack && write.data.findLast(({ active }) => active);
  if (activated) for (const scene of list) scene.active = scene._id === activated._id;
  if (synthetic) recordInDelta(synthetic.token, synthetic.actor, write);
  if (parent && type === "Combatant" && "combatTurn" in write.options) parent.turn = write.options.combatTurn;
}
