import type { Welcome, Write } from "../common/protocol.ts";
// First, so that the document classes are defined from the base upwards.
import "./documents/client-document.ts";
import { type Notice, Notifications } from "./apps/notifications.ts";
import { registerHelpers } from "./apps/templates.ts";
import { ChatLog } from "./chrome/chat-log.ts";
import { registerCoreSheets } from "./chrome/core-sheets.ts";
import { buildFrame, buildInterface } from "./chrome/interface.ts";
import { Sidebar } from "./chrome/sidebar.ts";
import { createConfig, DOCUMENTS } from "./config.ts";
import { applyTheme, registerCoreSettings } from "./core-settings.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { receiveWrite } from "./documents/receive-write.ts";
import { createGame, loadDocuments } from "./game.ts";
import { installGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { setPaused } from "./pause.ts";
import { GameSocket, type Wire } from "./socket.ts";
import { CONFIG, game, session, ui } from "./state.ts";
import { installStatusEffects } from "./status-effects.ts";

export { setTarget } from "./documents/targets.ts";

/** What differs between a browser and a test's window. */
export interface Platform {
  wire: Wire;
  importModule(url: string): Promise<unknown>;
  /** Whether to draw the sidebar, the chat log and the hotbar. */
  drawn: boolean;
  storagePrefix?: string;
  onNotice?(notice: Notice): void;
  reload(): void;
  logOut(): void;
  playSound(src: string, volume: number): void;
  /** For a user who has not chosen one. */
  language?: string;
}

function setActive(userId: string, active: boolean): void {
  const user = game.users.get(userId);
  if (!user || user.active === active) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}

/** Holds what the server sends while the client starts. The function that it returns lets it through. */
function listen(socket: GameSocket, isWelcomed: () => boolean): () => void {
  let held: (() => void)[] | undefined = [];
  const on = <Args extends unknown[]>(event: string, handle: (...args: Args) => unknown) =>
    socket.on(event, (...args: unknown[]) => {
      if (!held) handle(...(args as Args));
      else if (isWelcomed()) held.push(() => handle(...(args as Args)));
    });
  on<[Write, string]>("modifyDocument", receiveWrite);
  on("manageCompendium", CompendiumCollection._receive);
  on("pause", setPaused);
  on("userActivity", setActive);
  return () => {
    const late = held ?? [];
    held = undefined;
    for (const handle of late) handle();
  };
}

export async function boot(platform: Platform): Promise<void> {
  const { wire, importModule, drawn, storagePrefix = "", onNotice, reload, logOut, playSound } = platform;
  const socket = new GameSocket(wire);
  const catchUp = listen(socket, () => !!session.manifest);
  const welcome = await socket._request("world", null, (answer: Welcome) => {
    Object.assign(session, answer, { socket, storagePrefix, reload, logOut, playSound, documents: undefined });
    session.events = new EventTarget();
    return answer;
  });
  Object.assign(CONFIG, createConfig());
  installStatusEffects();
  createGame(welcome);
  installGlobals();
  registerHelpers();
  registerCoreSettings(platform.language);
  registerCoreSheets();
  applyTheme();
  buildFrame();
  game.i18n.lang = game.settings.get("core", "language") as string;
  Object.assign(ui, { notifications: new Notifications(onNotice), chat: new ChatLog(), sidebar: new Sidebar() });

  for (const file of session.manifest.esmodules ?? []) await importModule(`/systems/${session.manifest.id}/${file}`);
  Hooks.callAll("init");
  await game.i18n.initialize();
  for (const { documentName } of Object.values(DOCUMENTS)) {
    Object.values(CONFIG[documentName as "Actor"].dataModels).forEach(Localization.localizeDataModel);
  }
  Hooks.callAll("i18nInit");
  loadDocuments(welcome);
  Hooks.callAll("setup");
  game.keybindings.initialize();
  buildInterface(drawn);
  catchUp();
  game.ready = true;
  Hooks.callAll("ready");
}
