import { placedTokens } from "./copies.ts";

function isHiddenFighter(actor: Actor): boolean {
  return game.combats.some(({ combatants }) =>
    combatants.some((fighter) => fighter.hidden && fighter.actor?.uuid === actor.uuid),
  );
}

/** Whether the players must not learn this character's name. It is the same whichever scene anyone is viewing. */
export function isNameless(actor: Actor): boolean {
  if (actor.token?.hidden || isHiddenFighter(actor)) return true;
  if (actor.token || actor.hasPlayerOwner) return false;
  const tokens = placedTokens(actor).filter(({ actorLink }) => actorLink);
  const fights = (token: TokenDocument): boolean =>
    game.combats.some(({ combatants }) => combatants.some((fighter) => fighter.token === token));
  const inPlay = tokens.filter((token) => token.parent?.active === true || fights(token));
  return inPlay.length ? inPlay.every(({ hidden }) => hidden) : tokens.some(({ hidden }) => hidden);
}
