import type { Data } from "./objects.ts";

/** A document as it is stored and sent. */
export interface Source extends Data {
  _id: string;
}

export interface Kind {
  collection: string;
  /** Field name to the name of the documents that it holds. */
  embedded?: Record<string, string>;
  /** Foundry's own subtypes. A kind without this list has no `type`. */
  coreTypes?: string[];
  /** Its first core type is no default. */
  needsType?: boolean;
  htmlFields?: string[];
  owned?: boolean;
  onlyEmbedded?: boolean;
}

const KINDS: Record<string, Kind> = {
  Setting: { collection: "settings" },
  User: { collection: "users" },
  Folder: { collection: "folders" },
  Actor: { collection: "actors", embedded: { items: "Item", effects: "ActiveEffect" }, coreTypes: [], owned: true },
  Item: {
    collection: "items",
    embedded: { effects: "ActiveEffect" },
    coreTypes: ["base"],
    needsType: true,
    owned: true,
  },
  ActiveEffect: { collection: "effects", coreTypes: ["base"], htmlFields: ["description"], onlyEmbedded: true },
  Scene: { collection: "scenes", embedded: { tokens: "Token" }, owned: true },
  Token: { collection: "tokens", onlyEmbedded: true },
  Cards: { collection: "cards", embedded: { cards: "Card" }, coreTypes: ["deck", "hand", "pile"], owned: true },
  Card: { collection: "cards", coreTypes: ["base"], onlyEmbedded: true },
  Combat: { collection: "combats", embedded: { combatants: "Combatant" }, coreTypes: ["base"] },
  Combatant: { collection: "combatants", coreTypes: ["base"], onlyEmbedded: true },
  JournalEntry: { collection: "journal", embedded: { pages: "JournalEntryPage" }, owned: true },
  JournalEntryPage: {
    collection: "pages",
    coreTypes: ["text", "image", "pdf", "video"],
    htmlFields: ["text.content"],
    onlyEmbedded: true,
  },
  Macro: { collection: "macros", coreTypes: ["script", "chat"], owned: true },
  ChatMessage: { collection: "messages", coreTypes: ["base"], htmlFields: ["content", "flavor"] },
};

export const WORLD_KINDS = Object.keys(KINDS).filter((name) => !KINDS[name]?.onlyEmbedded);

export function kindOf(name: string): Kind {
  const kind = KINDS[name];
  if (!kind) throw new Error(`The sandbox does not implement the document ${name}.`);
  return kind;
}

export const embeddedIn = (name: string): [field: string, child: string][] =>
  Object.entries(kindOf(name).embedded ?? {});

export function defaultType(name: string): string | undefined {
  const { coreTypes, needsType } = kindOf(name);
  return needsType ? undefined : coreTypes?.[0];
}
