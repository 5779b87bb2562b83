import { hasPermission } from "../common/access.ts";
import { USER_ROLES } from "../common/constants.ts";
import { kindOf, type Source, WORLD_KINDS } from "../common/kinds.ts";
import { deepClone } from "../common/objects.ts";
import type { Pack } from "./system.ts";

export const WORLD = { id: "sandbox", title: "Sandbox" };

/** All that a world keeps, in the form in which `--world` saves it. */
export interface WorldData {
  /** By collection: `users`, `actors`, `messages`, `settings` and so on. */
  documents: Record<string, Source[]>;
  packs: Record<string, Pack>;
  /** Path to content in base64. */
  files: Record<string, string>;
  directories: Record<string, { private: boolean }>;
}

const USERS: [id: string, name: string, role: number, color: string][] = [
  ["gamemaster000000", "Gamemaster", USER_ROLES.GAMEMASTER, "#b3541e"],
  ["assistant0000000", "Assistant", USER_ROLES.ASSISTANT, "#7a5ea8"],
  ["player1000000000", "Player 1", USER_ROLES.PLAYER, "#2b7bb9"],
  ["player2000000000", "Player 2", USER_ROLES.PLAYER, "#3a8f5b"],
  ["player3000000000", "Player 3", USER_ROLES.PLAYER, "#b8456b"],
  ["player4000000000", "Player 4", USER_ROLES.PLAYER, "#9a8420"],
];

/** A copy of `saved` with whatever it lacks filled in: with no argument, a world with only the users. */
export function createWorld(saved: Partial<WorldData> = {}): WorldData {
  const directories = { worlds: { private: false }, [`worlds/${WORLD.id}`]: { private: false } };
  const world: WorldData = deepClone({ documents: {}, packs: {}, files: {}, directories, ...saved });
  world.documents.users ??= USERS.map(([_id, name, role, color]) => ({ _id, name, role, color }));
  for (const name of WORLD_KINDS) world.documents[kindOf(name).collection] ??= [];
  return world;
}

export const stored = (world: WorldData, name: string): Source[] => world.documents[kindOf(name).collection] ?? [];

export const findUser = (world: WorldData, idOrName: unknown): Source | undefined =>
  stored(world, "User").find(({ _id, name }) => _id === idOrName || name === idOrName);

export function may(world: WorldData, user: Source, permission: string): boolean {
  const granted = stored(world, "Setting").find((one) => one.key === "core.permissions" && !one.user)?.value ?? "{}";
  return hasPermission(user, permission, JSON.parse(granted as string));
}
