/** The tokens that an actor of the directory has on the scenes. Foundry also knows of some that were never placed. */
export function placedTokens(actor: Actor): TokenDocument[] {
  return actor.getDependentTokens().filter(({ parent, id }) => parent?.tokens.has(id ?? ""));
}

/** The unlinked copies of an actor of the directory, on any scene. */
export function copiesOf(actor: Actor): Actor[] {
  return actor.isToken ? [] : placedTokens(actor).flatMap((token) => (!token.actorLink && token.actor) || []);
}

/** The NPCs in the fight and on the scene that this user views, each once. */
export function npcsInPlay(): Actor[] {
  const placed = [...(game.combat?.turns ?? []), ...(game.scenes.current?.tokens ?? [])];
  return [...new Set(placed.flatMap(({ actor }) => (actor?.type === "npc" ? [actor] : [])))];
}
