import { kindOf } from "../../common/kinds.ts";
import { CONFIG, game } from "../state.ts";
import type { ClientDocument } from "./client-document.ts";
import type { TokenDocument } from "./token.ts";

export const getDocumentClass = (name: string): typeof ClientDocument => CONFIG[name as "Actor"]?.documentClass;

function descend(root: ClientDocument | undefined, [name, id, ...rest]: string[]): ClientDocument | null {
  if (!root || !name || !id) return root ?? null;
  if (root.documentName === "Token") return descend((root as TokenDocument).actor ?? undefined, rest);
  const holds = Object.values(kindOf(root.documentName).embedded ?? {}).includes(name);
  return holds ? descend(root.getEmbeddedDocument(name, id), rest) : null;
}

function inPack(uuid: string) {
  const [, scope, name, , id = "", ...rest] = uuid.split(".");
  return { pack: game.packs.get(`${scope}.${name}`), id, rest };
}

/** For a document in a pack this gives its index entry, even when the document has been loaded. */
export function fromUuidSync(uuid: unknown, { strict = true }: { strict?: boolean } = {}): ClientDocument | null {
  if (typeof uuid !== "string") return null;
  const [name = "", id = "", ...rest] = uuid.split(".");
  if (name !== "Compendium") return descend(game.collections.get(name)?.get(id), rest);
  const found = inPack(uuid);
  if (!found.rest.length) return (found.pack?.index.get(found.id) ?? null) as ClientDocument | null;
  if (strict) throw new Error(`fromUuidSync cannot resolve "${uuid}", which is embedded in a compendium's document.`);
  return null;
}

export async function fromUuid(uuid: unknown): Promise<ClientDocument | null> {
  if (typeof uuid !== "string" || !uuid.startsWith("Compendium.")) return fromUuidSync(uuid);
  const { pack, id, rest } = inPack(uuid);
  return descend(await pack?.getDocument(id), rest);
}

/** A document that is already in memory, wherever it lives. */
export function loadedDocument(uuid: string): ClientDocument | null {
  if (!uuid.startsWith("Compendium.")) return fromUuidSync(uuid);
  const { pack, id, rest } = inPack(uuid);
  return descend(pack?.get(id), rest);
}
