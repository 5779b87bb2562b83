// Everyone who lives in Wulfach, played or not.

import { actorAt, partyOf, playersOf, plays } from "../../core/foundry/people.ts";
import { TownsfolkData } from "./townsfolk.ts";
import { villagerData, VillagerData } from "./villager.ts";

export type Inhabitant = VillagerData | TownsfolkData;

export function inhabitantAt(uuid: string): Inhabitant | undefined {
  const system = actorAt(uuid)?.system;
  return system instanceof VillagerData || system instanceof TownsfolkData ? system : undefined;
}

/** Player characters are known to all, whoever may open their sheets. */
export function isKnownTo(user: User, { parent }: Inhabitant): boolean {
  return parent.testUserPermission(user, "LIMITED") || playersOf(parent).length > 0;
}

export function isKnownToAll({ parent }: Inhabitant): boolean {
  const level = parent.ownership.default ?? 0;
  return level >= CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED || playersOf(parent).length > 0;
}

export function villagers(): VillagerData[] {
  return partyOf("villager").flatMap((actor) => villagerData(actor) ?? []);
}

/** Those whom this user knows, by name. */
export function townsfolk(): TownsfolkData[] {
  const known = game.actors.contents.flatMap(({ system }) =>
    system instanceof TownsfolkData && isKnownTo(game.user, system) ? [system] : [],
  );
  return known.sort((a, b) => a.parent.name.localeCompare(b.parent.name, game.i18n.lang));
}

export function villagerOf(user: User): VillagerData | undefined {
  const played = villagers().filter(({ parent }) => plays(user, parent));
  return played.find(({ parent }) => parent.id === user.character?.id) ?? played[0];
}
