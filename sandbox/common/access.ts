import { DOCUMENT_OWNERSHIP_LEVELS, USER_PERMISSIONS, USER_ROLES } from "./constants.ts";
import type { Data } from "./objects.ts";

export const isGM = (user: Data): boolean => (user.role as number) >= USER_ROLES.ASSISTANT;

export function ownershipLevel(source: Data, userId: string): number {
  const ownership = (source.ownership ?? {}) as Record<string, number>;
  return ownership[userId] ?? ownership.default ?? DOCUMENT_OWNERSHIP_LEVELS.NONE;
}

/** A page's own level for that user, or undefined where it inherits its journal's. */
export function pageLevel(page: Data, userId: string): number | undefined {
  const ownership = (page.ownership ?? {}) as Record<string, number>;
  const level = ownership[userId] ?? ownership.default;
  return level === DOCUMENT_OWNERSHIP_LEVELS.INHERIT ? undefined : level;
}

/** `granted` is the setting `core.permissions`: the roles that hold each permission, where a GM has changed them. */
export function hasPermission(user: Data, permission: string, granted: Record<string, number[]>): boolean {
  const role = user.role as number;
  const personal = (user.permissions as Record<string, boolean> | undefined)?.[permission];
  return (
    personal ?? granted[permission]?.includes(role) ?? role >= (USER_PERMISSIONS[permission]?.defaultRole ?? Infinity)
  );
}
