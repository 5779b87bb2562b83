import { isGM, ownershipLevel } from "../common/access.ts";
import { plainKey } from "../common/changes.ts";
import { DOCUMENT_OWNERSHIP_LEVELS, USER_ROLES } from "../common/constants.ts";
import type { Source } from "../common/kinds.ts";
import { hasProperty } from "../common/objects.ts";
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

/** Who may write what. A rule that Foundry's documentation leaves open is taken as "GM only". */
export function isAllowed(world: WorldData, manifest: Manifest, attempt: Attempt): boolean {
  const { write, user, target, changes, parent } = attempt;
  const { action, type } = write;
  const can = (permission: string) => may(world, user, permission);
  if (type === "Setting") return can("SETTINGS_MODIFY");
  if (type === "User" && ((changes.role ?? USER_ROLES.NONE) as number) > (user.role as number)) return false;
  if (isGM(user)) return true;

  const keys = action === "update" ? Object.keys(changes).map(plainKey) : [];
  const only = (...allowed: string[]) => keys.every((key) => key === "_id" || allowed.includes(key));
  const owns = (source?: Source) => !!source && ownershipLevel(source, user._id) === DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  const ownsActor = () => owns(stored(world, "Actor").find(({ _id }) => _id === target.actorId));
  const gmOnly = manifest.documentTypes?.[type]?.[target.type as string]?.gmOnlyFields ?? [];
  if (write.pack || keys.includes("ownership") || keys.includes("author")) return false;
  if (action === "update" && gmOnly.some((field) => hasProperty(changes.system, field))) return false;

  switch (type) {
    case "ChatMessage":
      return target.author === user._id;
    case "Macro":
      return target.author === user._id && (target.type !== "script" || can("MACRO_SCRIPT"));
    case "User":
      return action === "update" && target._id === user._id && !keys.includes("role") && !keys.includes("permissions");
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
