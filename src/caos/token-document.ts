// Each copy of a character has one lasting name. It is its token's, so the map, the tracker and our cards all agree.

import { isNewerWorld } from "../core/foundry/migrations.ts";
import { isCharacter } from "./data/character.ts";
import { distinctNames } from "./rules/copies.ts";

/** The copies among a scene's tokens that share a name with an earlier one, each with the name that it should have. */
function namesakes(tokens: TokenDocument[]): { token: TokenDocument; name: string }[] {
  const copies = tokens.filter(({ actorLink, actorId }) => !actorLink && isCharacter(game.actors.get(actorId ?? "")));
  const names = distinctNames(copies.map(({ name }) => name));
  return copies
    .map((token, index) => ({ token, name: names[index] ?? token.name }))
    .filter(({ token, name }) => name !== token.name);
}

export class SogliaToken extends TokenDocument {
  /** Unlike `_preCreate`, this sees every token of a paste at once. */
  protected static override async _preCreateOperation(
    ...[pending, operation, user]: Parameters<(typeof TokenDocument)["_preCreateOperation"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreateOperation(pending, operation, user)) === false) return false;
    for (const { token, name } of namesakes([...(pending[0]?.parent?.tokens ?? []), ...pending]))
      if (pending.includes(token)) token.updateSource({ name });
    return undefined;
  }
}

/** For copies that came some other way: with an older world, with an imported scene, or from two GMs at once. */
export function nameCopiesOn(scene: Scene | null): void {
  if (!scene || scene.pack || !game.user.isActiveGM || isNewerWorld()) return;
  const changes = namesakes(scene.tokens.contents).map(({ token, name }) => ({ _id: token.id, name }));
  if (changes.length) scene.updateEmbeddedDocuments("Token", changes).catch(console.warn);
}

/** Foundry's tracker shows the name that a token had when the fight last changed, and our card follows `hidden`. */
function followToken(token: TokenDocument, changed: object): void {
  const combat = "name" in changed || "hidden" in changed ? token.combatant?.parent : null;
  if (!combat) return;
  combat.reset();
  void ui.combat.render();
}

export function registerTokens(): void {
  CONFIG.Token.documentClass = SogliaToken;
  Hooks.once("ready", () => game.scenes.forEach(nameCopiesOn));
  Hooks.on("createScene", nameCopiesOn);
  Hooks.on("createToken", ({ parent }) => nameCopiesOn(parent));
  Hooks.on("updateToken", followToken);
}
