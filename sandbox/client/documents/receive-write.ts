import { kindOf, type Source } from "../../common/kinds.ts";
import type { Data } from "../../common/objects.ts";
import { indexEntry, type Write } from "../../common/protocol.ts";
import { recordInDelta } from "../../common/token-delta.ts";
import { Hooks } from "../hooks.ts";
import { game } from "../state.ts";
import type { Actor } from "./actor.ts";
import type { ClientDocument } from "./client-document.ts";
import type { DocumentCollection } from "./collections.ts";
import type { TokenDocument } from "./token.ts";
import { loadedDocument } from "./uuid.ts";

export function collectionFor(
  type: string,
  parent?: ClientDocument | null,
  pack?: string | null,
): DocumentCollection | undefined {
  if (parent) return parent.documentName === "Token" ? undefined : parent.getEmbeddedCollection(type);
  return pack ? game.packs.get(pack) : game.collections.get(type);
}

function change(
  { action, type, pack }: Write,
  data: Source,
  parent: ClientDocument | null,
): ClientDocument | null | undefined {
  const collection = collectionFor(type, parent, pack);
  if (action === "create") return collection?._add(data);
  const document = collection ? collection._any(data._id) : (parent as TokenDocument).actor;
  if (action === "delete") collection?._remove(data._id);
  else if (document) {
    document._absorb(data);
    if (collection?.invalidDocumentIds.has(data._id)) return collection._load(document._source as Source);
    if (!collection || !parent) document._initialize();
    if (pack && !parent)
      Object.assign(game.packs.get(pack)?.index.get(data._id) ?? {}, indexEntry(document._source as Source));
  }
  return document;
}

function announce({ action, type }: Write, document: ClientDocument, data: Data, options: Data, userId: string): void {
  try {
    if (action === "create") document._onCreate(data, options, userId);
    else if (action === "update") document._onUpdate(data, options, userId);
    else document._onDelete(options, userId);
  } catch (error) {
    console.error(error);
  }
  Hooks.callAll(action + type, document, ...(action === "update" ? [data] : []), options, userId);
}

/** A document and its parents, short of the token that an unlinked actor hangs from. */
function lineage(document: ClientDocument | null): ClientDocument[] {
  return document && document.documentName !== "Token" ? [document, ...lineage(document.parent)] : [];
}

/** Applies the whole batch first, and only then tells anyone. A write to something that this client lacks is skipped. */
export function receiveWrite(write: Write, userId: string): ClientDocument[] {
  const { action, type } = write;
  const parent = write.parentUuid ? loadedDocument(write.parentUuid) : null;
  if (write.parentUuid && !parent) return [];
  const changed = write.data.flatMap((data) => {
    const document = change(write, data, parent);
    return document ? [{ document, data }] : [];
  });
  const documents = changed.map(({ document }) => document);
  const ancestors = lineage(parent);
  // Preparing the outermost prepares everything inside it.
  const outermost = ancestors.at(-1);
  outermost?._afterChildWrite(write);

  for (const actor of (outermost ? [outermost] : documents) as Actor[]) {
    if (actor.documentName !== "Actor") break;
    if (actor.token) recordInDelta(actor.token._source, actor._source as Source, write);
    else actor._refreshTokens();
  }

  const options = { ...write.options, action, parent, pack: write.pack ?? null };
  for (const { document, data } of changed) announce(write, document, data, options, userId);
  if (parent) {
    const details = action === "delete" ? write.data.map(({ _id }) => _id) : write.data;
    const handler = (
      {
        create: "_onCreateDescendantDocuments",
        update: "_onUpdateDescendantDocuments",
        delete: "_onDeleteDescendantDocuments",
      } as const
    )[action];
    for (const ancestor of ancestors)
      ancestor[handler](parent, kindOf(type).collection, documents, details, options, userId);
  }
  return documents;
}
