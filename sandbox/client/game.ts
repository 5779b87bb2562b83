import { kindOf, WORLD_KINDS } from "../common/kinds.ts";
import type { Data } from "../common/objects.ts";
import type { Welcome } from "../common/protocol.ts";
import { Collection } from "./data/collection.ts";
import type { Actor, Item } from "./documents/actor.ts";
import type { Cards } from "./documents/cards.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import { WorldCollection } from "./documents/collections.ts";
import type { Combat } from "./documents/combat.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import type { JournalEntry, Macro } from "./documents/plain-documents.ts";
import { Scenes } from "./documents/scene.ts";
import { type User, Users } from "./documents/user.ts";
import { Localization } from "./i18n.ts";
import { ClientSettings } from "./settings.ts";
import type { GameSocket } from "./socket.ts";
import { game, session } from "./state.ts";

export interface Game {
  ready: boolean;
  userId: string;
  readonly user: User;
  readonly combat: Combat | null;
  users: Users;
  scenes: Scenes;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  cards: WorldCollection<Cards>;
  combats: WorldCollection<Combat>;
  messages: WorldCollection<ChatMessage>;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  collections: Collection<WorldCollection>;
  packs: Collection<CompendiumCollection>;
  settings: ClientSettings;
  i18n: Localization;
  socket: GameSocket;
}

const BUILDS = { 13: 351, 14: 367 };

/** `game` as it is during `init`: there are settings, but no documents and no user. */
export function createGame({ documents, userId, generation, manifest, world }: Welcome): void {
  const build = BUILDS[generation];
  const absent = Object.fromEntries(WORLD_KINDS.map((name) => [kindOf(name).collection, undefined]));
  Object.assign(game, absent, {
    view: "game",
    ready: false,
    paused: false,
    userId,
    world,
    system: { ...manifest, packs: new Set(manifest.packs) },
    version: `${generation}.${build}`,
    release: { generation, build, version: `${generation}.${build}` },
    socket: session.socket,
    modules: new Collection(),
    collections: new Collection(),
    packs: new Collection(),
    settings: new ClientSettings(),
    i18n: new Localization(),
  });
  Object.defineProperties(game, {
    user: { get: () => game.users?.get(userId) ?? null },
    combat: { get: () => game.combats?.find(({ active }) => active) ?? game.combats?.contents[0] ?? null },
  });
  for (const { key, value } of documents.settings ?? []) game.settings._early.set(key, value as string);
}

/** Every document is constructed before any is prepared. */
export function loadDocuments({ documents, packs }: Welcome): void {
  for (const summary of packs) CompendiumCollection._receive(summary);
  for (const name of WORLD_KINDS) {
    const key = kindOf(name).collection;
    const collection = new ({ User: Users, Scene: Scenes }[name] ?? WorldCollection)(name) as WorldCollection;
    game.collections.set(name, collection);
    if (name !== "Setting") (game as unknown as Data)[key] = collection;
    for (const source of documents[key] ?? []) collection._load(source);
  }
  session.documentsReady = true;
  for (const collection of game.collections.values()) collection.forEach((document) => document._safePrepareData());
}
