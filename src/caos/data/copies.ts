import { byName } from "../rules/copies.ts";

/** The tokens that an actor of the directory has on the scenes. Foundry also knows of some that were never placed. */
export function placedTokens(actor: Actor): TokenDocument[] {
  return actor.getDependentTokens().filter(({ parent, id }) => parent?.tokens.has(id ?? ""));
}

/** The unlinked copies of an actor of the directory, on any scene. A linked one stands for itself alone. */
export function copiesOf(actor: Actor): Actor[] {
  if (actor.isToken || actor.prototypeToken.actorLink) return [];
  return placedTokens(actor).flatMap((token) => (!token.actorLink && token.actor) || []);
}

/** The NPCs in the fight and on the scene that this user views, each once, by name. */
export function npcsInPlay(): Actor[] {
  const placed = [...(game.combat?.combatants ?? []), ...(game.scenes.current?.tokens ?? [])];
  const npcs = new Set(placed.flatMap(({ actor }) => (actor?.type === "npc" ? [actor] : [])));
  return [...npcs].sort((a, b) => byName(a.token ?? a, b.token ?? b));
}
