import { isGM, ownershipLevel, pageLevel } from "../common/access.ts";
import { mergeChanges, plainKey } from "../common/changes.ts";
import { DOCUMENT_OWNERSHIP_LEVELS, USER_ROLES } from "../common/constants.ts";
import type { Source } from "../common/kinds.ts";
import { deepClone, equal, getProperty } from "../common/objects.ts";
import type { Manifest, Write } from "../common/protocol.ts";
import { may, stored, type WorldData } from "./world.ts";

export interface Attempt {
  write: Write;
  user: Source;
  /** The stored document, or the new one. */
  target: Source;
  changes: Source;
  parent: Source | undefined;
}

const CREATION: Record<string, string> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  Cards: "CARDS_CREATE",
  JournalEntry: "JOURNAL_CREATE",
};

/** An import sends every field again, so what counts is whether the value would differ. */
function alters({ write, target, changes }: Attempt, path: string): boolean {
  const [field = ""] = path.split(".");
  const sent = Object.entries(changes).filter(([key]) => plainKey(key) === field);
  if (write.action !== "update" || !sent.length) return false;
  const after = mergeChanges({ [field]: deepClone(target[field]) }, Object.fromEntries(sent));
  return !equal(getProperty(target, path), getProperty(after, path));
}

/** Who may write what. A rule that Foundry's documentation leaves open is taken as "GM only". */
export function isAllowed(world: WorldData, manifest: Manifest, attempt: Attempt): boolean {
  const { write, user, target, changes, parent } = attempt;
  const { action, type } = write;
  const can = (permission: string) => may(world, user, permission);
  if (type === "Setting") return can("SETTINGS_MODIFY") || (target.user === user._id && !alters(attempt, "user"));
  if (type === "User" && ((changes.role ?? USER_ROLES.NONE) as number) > (user.role as number)) return false;
  if (isGM(user)) return true;

  const keys = action === "update" ? Object.keys(changes).map(plainKey) : [];
  const only = (...allowed: string[]) => keys.every((key) => key === "_id" || allowed.includes(key));
  const owns = (source?: Source) => !!source && ownershipLevel(source, user._id) === DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  const ownsActor = () => owns(stored(world, "Actor").find(({ _id }) => _id === target.actorId));
  const gmOnly = manifest.documentTypes?.[type]?.[target.type as string]?.gmOnlyFields ?? [];
  const guarded = ["ownership", "author", ...gmOnly.map((field) => `system.${field}`)];
  if (write.pack || guarded.some((path) => alters(attempt, path))) return false;

  switch (type) {
    case "ChatMessage":
      return target.author === user._id;
    case "Macro":
      return target.author === user._id && (target.type !== "script" || can("MACRO_SCRIPT"));
    case "User":
      return action === "update" && target._id === user._id && !keys.includes("role") && !keys.includes("permissions");
    case "JournalEntryPage": {
      const level = action === "update" ? pageLevel(target, user._id) : undefined;
      return level === undefined ? owns(parent) : level === DOCUMENT_OWNERSHIP_LEVELS.OWNER;
    }
    case "Card":
      return action === "delete" && owns(parent);
    case "Combat":
      return action === "update" && only("round", "turn");
    case "Combatant":
      return ownsActor() && only("initiative", "system", "flags", "defeated");
    case "Token":
      return ownsActor() && (action === "update" || can(`TOKEN_${action.toUpperCase()}`));
  }
  if (parent && type !== "Actor") return owns(parent);
  if (action === "create") return can(CREATION[type] ?? "");
  if (type === "Cards") return owns(target) && !keys.includes("cards");
  return owns(target) && (action === "update" || type === "JournalEntry");
}
