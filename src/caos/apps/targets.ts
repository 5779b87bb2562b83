// Whom a character can attack.

import { t } from "../../core/foundry/i18n.ts";
import { targeted } from "../commands/check-options.ts";
import { characterOf, isCharacter, lastingName } from "../data/character.ts";
import { copiesOf } from "../data/copies.ts";
import { isOut } from "../rules/character.ts";

/** A character's name in a list, with the fallen marked. */
export function listedName(actor: Actor): string {
  const character = characterOf(actor);
  const name = game.user.isGM || actor.isOwner ? lastingName(actor) : character?.name || t("Check.someone");
  if (character?.dead) return t("Attack.listed.dead", { name });
  return character && isOut(character) ? t("Attack.listed.out", { name }) : name;
}

/** The characters that the user has targeted, other than the attacker. */
export function targetedBy(attacker: Actor): Actor[] {
  return targeted().filter((actor) => actor.uuid !== attacker.uuid && isCharacter(actor));
}

/** The user's targets, then enemies, then allies, and last the fallen. In each, those in the fight or on the scene lead. */
export function targetsFor(attacker: Actor): Actor[] {
  const aimedAt = targetedBy(attacker);
  const placed = [...(game.combat?.combatants ?? []), ...(game.scenes.current?.tokens ?? [])];
  const seen = placed.flatMap(({ actor }) => (actor && (game.user.isGM || characterOf(actor)?.name) ? [actor] : []));
  // A blow to an actor that has copies would land on them all.
  const absent = game.actors
    .filter((actor) => (actor.visible || actor.hasPlayerOwner) && !placed.some((token) => token.actor?.id === actor.id))
    .filter((actor) => actor.prototypeToken.actorLink || !copiesOf(actor).length);
  const rankOf = (actor: Actor): number => {
    const character = characterOf(actor);
    if (aimedAt.includes(actor)) return 0;
    if (!character || character.dead || isOut(character)) return 3;
    return actor.type === attacker.type ? 2 : 1;
  };
  const unique = new Map([...aimedAt, ...seen, ...absent].map((actor) => [actor.uuid, actor]));
  const targets = [...unique.values()].filter((actor) => actor.uuid !== attacker.uuid && isCharacter(actor));
  return targets.sort((a, b) => rankOf(a) - rankOf(b));
}
