import type { Migration } from "../rules/migrate.ts";
import { GAMES } from "./games.ts";

function isPlayerCharacter(type: unknown): boolean {
  return GAMES.some(({ actorTypes }) => actorTypes[0] === type);
}

/** The prototype token of a new actor. A scene's token vision is on by default, so a player without sight sees black. */
export function defaultToken({ type, system }: Actor): object {
  const { OWNER_HOVER, HOVER, OWNER } = CONST.TOKEN_DISPLAY_MODES;
  const { FRIENDLY, NEUTRAL, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const fights = "pf" in system;
  const shared = { displayBars: OWNER, bar1: { attribute: fights ? "pf" : null } };
  if (isPlayerCharacter(type))
    return { ...shared, actorLink: true, disposition: FRIENDLY, displayName: HOVER, sight: { enabled: true } };
  // Someone who never fights is one person, and not a kind of enemy.
  return { ...shared, actorLink: !fights, disposition: fights ? HOSTILE : NEUTRAL, displayName: OWNER_HOVER };
}

/** Foundry's default is no sight, with no range. */
function hasDefaultSight(token: unknown): boolean {
  const { enabled, range } = (token as { sight?: { enabled?: boolean; range?: number | null } }).sight ?? {};
  return !enabled && !range;
}

/** Format 2: player characters whose sight was left at the default can see, and so can their tokens on scenes. */
export const giveSight: Migration = (kind, source) => {
  if (kind === "Actor" && isPlayerCharacter(source.type) && hasDefaultSight(source.prototypeToken))
    return { "prototypeToken.sight.enabled": true };
  const isCharactersToken = kind === "Token" && isPlayerCharacter(game.actors.get(String(source.actorId))?.type);
  return isCharactersToken && hasDefaultSight(source) ? { "sight.enabled": true } : undefined;
};
