import { createHash } from "node:crypto";
import manifest from "../../system.json" with { type: "json" };

export interface PackDocument {
  _id: string;
  _key: string;
  [field: string]: unknown;
}

/** An id that is the same in every build and language, so that links to a compendium survive an update. */
const stableId = (name: string): string => createHash("sha256").update(name).digest("hex").slice(0, 16);

/** The fields that place a document in a pack. An embedded one gives its parent's name before its own. */
export function identity(collection: string, ...names: string[]): PackDocument {
  const ids = names.map(stableId);
  return {
    _id: ids.at(-1) ?? "",
    _key: `!${collection}!${ids.join(".")}`,
    // The core version tells Foundry that the data needs none of its older migrations.
    _stats: { coreVersion: manifest.compatibility.minimum, systemId: manifest.id },
  };
}
