import { refuse } from "../rules/refusal.ts";

/** A GM owns every character, and plays only the one assigned to them. An Observer can pick a character too. */
export function plays(user: User, actor: Actor | null): boolean {
  return actor !== null && (user.isGM ? user.character?.id === actor.id : owns(user, actor));
}

export function owns(user: User, actor: Actor | null): boolean {
  return user.isGM || (actor?.testUserPermission(user, "OWNER") ?? false);
}

export function playersOf(actor: Actor | null): User[] {
  return game.users.filter((user) => plays(user, actor));
}

export function gms(): User[] {
  return game.users.filter((user) => user.isGM);
}

/** Those who answer for a character: its players, or the GMs if it has none. */
export function keepersOf(actor: Actor | null): User[] {
  const players = playersOf(actor);
  return players.length ? players : gms();
}

export function idsOf(users: User[]): string[] {
  return users.map((user) => user.id ?? "");
}

/** A document of this world. One in a compendium takes no part in play. */
export function documentAt(uuid: string): foundry.abstract.Document.Any | null {
  const found = /^(Actor|Item|Scene|Cards|Combat)(\.\w+)+$/.test(uuid) ? fromUuidSync(uuid, { strict: false }) : null;
  return found instanceof foundry.abstract.Document ? found : null;
}

export function actorAt(uuid: string): Actor | null {
  const found = documentAt(uuid);
  return found instanceof Actor ? found : null;
}

export function itemAt(uuid: string): Item | null {
  const found: unknown = documentAt(uuid);
  return found instanceof Item ? found : null;
}

/** An actor as a macro gives it, which may not have found one. */
export type ActorReference = { uuid: string } | null | undefined;

export function uuidOf(actor: ActorReference): string {
  return actor?.uuid ?? refuse("noCharacter");
}

/** The actor that a request names, if it is of one of the types and the sender may act for it. */
export function ownedActor(uuid: string, user: User, ...types: string[]): Actor {
  const actor = actorAt(uuid) ?? refuse("actorGone");
  if (!types.includes(actor.type)) refuse("wrongActor");
  return owns(user, actor) ? actor : refuse("notYours");
}

export function requireGM(user: User): void {
  if (!user.isGM) refuse("gmOnly");
}

/** The player characters of a type. A GM also sees those that nobody plays yet. */
export function partyOf(type: string): Actor[] {
  return game.actors.filter((actor) => actor.type === type && (game.user.isGM || playersOf(actor).length > 0));
}

/** The `system` of each of an actor's items, in the order that the sheet shows them. */
export function itemData(actor: Actor | null): object[] {
  return (actor?.items.contents ?? []).toSorted((a, b) => a.sort - b.sort).map(({ system }) => system);
}
