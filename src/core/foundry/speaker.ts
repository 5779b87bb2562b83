/** A message's `speaker`. Portrait modules need its token and scene, which `getSpeaker` takes from the referee's view. */
export function speakerFor(actor: Actor, alias: string): Record<string, string | null> {
  const placed = game.scenes.active?.tokens.find((token) => token.actor === actor && !token.hidden);
  const token = actor.token ?? placed;
  return { actor: actor.id, alias, token: token?.id ?? null, scene: token?.parent?.id ?? null };
}
