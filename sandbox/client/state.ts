import type { Welcome } from "../common/protocol.ts";
import type { ChatLog } from "./chrome/chat-log.ts";
import type { Sidebar } from "./chrome/sidebar.ts";
import type { Config } from "./config.ts";
import type { Game } from "./game.ts";
import type { Notifications } from "./apps/notifications.ts";
import type { GameSocket } from "./socket.ts";

// Filled by boot.ts. They live apart from it so that every module can import them without a cycle.
export const game = {} as Game;
export const CONFIG = {} as Config;
export const ui = {} as { chat: ChatLog; sidebar: Sidebar; notifications: Notifications } & Record<string, unknown>;

/** What the sandbox knows and a system must not: none of it is on `game`. */
export const session = {} as Omit<Welcome, "documents"> & {
  socket: GameSocket;
  documentsReady: boolean;
  /** Seats that share a browser keep their client settings apart. */
  storagePrefix: string;
  reload(): void;
  logOut(): void;
  playSound(src: string, volume: number): void;
  /** What the sandbox's controls follow and Foundry has no hook for without a canvas: "view", for a change of scene. */
  events: EventTarget;
};
