import type { Source } from "../../common/kinds.ts";
import { type Data, expandObject, isEmpty } from "../../common/objects.ts";
import type { Write } from "../../common/protocol.ts";
import { DataModel } from "../data/model.ts";
import { readChanges } from "../data/operators.ts";
import { Hooks } from "../hooks.ts";
import { game, session, ui } from "../state.ts";
import type { ClientDocument } from "./client-document.ts";
import { collectionFor, receiveWrite } from "./receive-write.ts";
import { getDocumentClass } from "./uuid.ts";

export interface Operation extends Data {
  parent?: ClientDocument | null;
  pack?: string | null;
}

/** Invalid data is shown as an error, and the call still resolves, without that document. */
function ifValid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    ui.notifications.error((error as Error).message, { _text: true });
    return undefined;
  }
}

function target(type: string, id: unknown, { parent, pack }: Operation): ClientDocument {
  const document =
    parent?.documentName === "Token"
      ? (parent as { actor?: ClientDocument }).actor
      : collectionFor(type, parent, pack)?._any(id as string);
  if (!document) throw new Error(`${type} "${id}" does not exist!`);
  return document;
}

async function send(
  action: Write["action"],
  type: string,
  data: Data[],
  operation: Operation,
): Promise<ClientDocument[]> {
  const { parent, pack = parent?.pack, deleteAll, ...options } = operation;
  if (!data.length && !deleteAll) return [];
  const write: Write = { action, type, parentUuid: parent?.uuid, pack, data: data as Source[], options };
  if (deleteAll) write.deleteAll = true;
  parent?._beforeChildWrite(write);
  return session.socket._request("modifyDocument", write, (answer: Write) => receiveWrite(answer, game.userId));
}

const allows = (hook: string, options: Operation, ...args: unknown[]) =>
  options.noHook || Hooks.call(hook, ...args, options, game.userId);

export async function createDocuments(
  type: string,
  entries: (Data | DataModel)[],
  given: Operation,
): Promise<ClientDocument[]> {
  const options: Operation = { render: true, renderSheet: false, ...given };
  const pending: ClientDocument[] = [];
  for (const entry of entries) {
    const data = entry instanceof DataModel ? entry.toObject() : expandObject(entry);
    if (!options.keepId) delete data._id;
    const document = ifValid(() => new (getDocumentClass(type))(data, { parent: options.parent, pack: options.pack }));
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (allows(`preCreate${type}`, options, document, data)) pending.push(document);
  }
  if ((await getDocumentClass(type)._preCreateOperation(pending, options, game.user)) === false) return [];
  return send(
    "create",
    type,
    pending.map((document) => document.toObject()),
    options,
  );
}

export async function updateDocuments(type: string, updates: Data[], given: Operation): Promise<ClientDocument[]> {
  const options: Operation = { diff: true, recursive: true, render: true, ...given };
  const diffs: Data[] = [];
  for (const update of updates) {
    if (!update._id) throw new Error("You must provide an _id for every object in the update data Array.");
    const document = target(type, update._id, options);
    const changes = document._migrateChanges(expandObject(update));
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!allows(`preUpdate${type}`, options, document, changes)) continue;
    const spelt = readChanges(changes, options as Data);
    const diff = ifValid(() => document._diff(spelt, !options.diff));
    if (diff && !isEmpty(diff)) diffs.push({ ...diff, _id: update._id });
  }
  return send("update", type, diffs, options);
}

/**
 * With `deleteAll`, each document's handlers run but are not told so (foundryvtt/foundryvtt#11310), and their veto saves
 * nothing, since the server empties the collection "regardless of _id".
 */
export async function deleteDocuments(type: string, ids: string[], given: Operation): Promise<ClientDocument[]> {
  const { deleteAll = false, ...options }: Operation = { render: true, ...given };
  const asked = deleteAll ? [...(collectionFor(type, options.parent, options.pack)?.keys() ?? [])] : ids;
  const doomed: ClientDocument[] = [];
  for (const document of asked.map((id) => target(type, id, options))) {
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (allows(`preDelete${type}`, options, document)) doomed.push(document);
  }
  const operation = { ...options, deleteAll, ids: doomed.map(({ id }) => id) };
  if ((await getDocumentClass(type)._preDeleteOperation(doomed, operation, game.user)) === false) return [];
  const { ids: chosen, ...rest } = operation;
  return send(
    "delete",
    type,
    chosen.map((_id) => ({ _id })),
    rest,
  );
}
