import { kindOf, WORLD_KINDS } from "../common/kinds.ts";
import type { Data } from "../common/objects.ts";
import { type Module, typesOf, type Welcome } from "../common/protocol.ts";
import { TooltipManager } from "./chrome/tooltip.ts";
import { Collection } from "./data/collection.ts";
import type { Actor } from "./documents/actor.ts";
import type { Item } from "./documents/item.ts";
import type { Cards } from "./documents/cards.ts";
import { WorldCollection } from "./documents/collections.ts";
import type { Combat } from "./documents/combat.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { ChatMessages } from "./documents/messages.ts";
import type { JournalEntry, Macro } from "./documents/plain-documents.ts";
import { Scenes } from "./documents/scene.ts";
import { type User, Users } from "./documents/user.ts";
import { GameTime } from "./game-time.ts";
import { Localization } from "./i18n.ts";
import { ClientKeybindings, keyboard } from "./keybindings.ts";
import { togglePause } from "./pause.ts";
import { ClientSettings } from "./settings.ts";
import type { GameSocket } from "./socket.ts";
import { game, session } from "./state.ts";

export interface Game {
  ready: boolean;
  paused: boolean;
  userId: string;
  readonly user: User;
  readonly combat: Combat | null;
  users: Users;
  scenes: Scenes;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  cards: WorldCollection<Cards>;
  combats: WorldCollection<Combat>;
  messages: ChatMessages;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  collections: Collection<WorldCollection>;
  packs: Collection<CompendiumCollection>;
  settings: ClientSettings;
  keybindings: ClientKeybindings;
  tooltip: TooltipManager;
  modules: Collection<Module>;
  i18n: Localization;
  socket: GameSocket;
}

const BUILDS = { 13: 351, 14: 367 };

/** A combat that belongs to a scene is out of sight from any other. */
function viewedCombat(): Combat | null {
  const combats = game.combats?.filter(({ scene }) => !scene || scene === game.scenes.current) ?? [];
  return combats.find(({ active }) => active) ?? combats[0] ?? null;
}

/** `game` as it is during `init`: there are settings, but no documents and no user. */
export function createGame(welcome: Welcome): void {
  const { documents, userId, generation, manifest, modules, paused, serverTime, world } = welcome;
  const build = BUILDS[generation];
  const absent = Object.fromEntries(WORLD_KINDS.map((name) => [kindOf(name).collection, undefined]));
  Object.assign(game, absent, {
    view: "game",
    ready: false,
    paused,
    togglePause,
    userId,
    world,
    system: { ...manifest, packs: new Set(manifest.packs) },
    version: `${generation}.${build}`,
    release: { generation, build, version: `${generation}.${build}` },
    socket: session.socket,
    modules: new Collection(modules.map((module) => [module.id, { ...module, active: true }])),
    documentTypes: Object.fromEntries(
      WORLD_KINDS.map((name) => [name, [...new Set(["base", ...typesOf(welcome, name)])]]),
    ),
    time: new GameTime(serverTime),
    keybindings: new ClientKeybindings(),
    keyboard,
    tooltip: new TooltipManager(),
    collections: new Collection(),
    packs: new Collection(),
    settings: new ClientSettings(),
    i18n: new Localization(),
  });
  // A user who has been deleted is still themselves until the page has gone.
  let self: User | null = null;
  Object.defineProperties(game, {
    user: { get: () => (self = game.users?.get(userId) ?? self) },
    combat: { get: viewedCombat },
  });
  game.settings._early.push(...(documents.settings ?? []));
}

/** Every document is constructed before any is prepared. */
export function loadDocuments({ documents, packs }: Welcome): void {
  for (const summary of packs) CompendiumCollection._receive(summary);
  for (const name of WORLD_KINDS) {
    const key = kindOf(name).collection;
    const collection = new ({ User: Users, Scene: Scenes, ChatMessage: ChatMessages }[name] ?? WorldCollection)(
      name,
    ) as WorldCollection;
    game.collections.set(name, collection);
    if (name !== "Setting") (game as unknown as Data)[key] = collection;
    for (const source of documents[key] ?? []) collection._load(source);
  }
  game.scenes._viewedId = game.scenes.active?.id ?? "";
  session.documentsReady = true;
  for (const collection of game.collections.values()) collection.forEach((document) => document._safePrepareData());
}
