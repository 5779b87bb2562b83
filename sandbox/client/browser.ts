import { io } from "socket.io-client";
import { boot } from "./boot.ts";
import { showCharacters } from "./chrome/characters.ts";
import { keepSidebarClear } from "./chrome/clear-sidebar.ts";

export { setTarget } from "./boot.ts";

const user = new URLSearchParams(location.search).get("user") ?? "";
const socket = io({ transports: ["websocket"], query: { user } });

function playSound(src: string, volume: number): void {
  // Foundry's own sounds are not here. A browser refuses any sound before the user's first click.
  if (!src.startsWith("sounds/")) Object.assign(new Audio(src), { volume }).play().catch(console.warn);
}

const booted = boot({
  wire: {
    send: (text) => socket.send(text),
    on: (event, listener) => socket.on(event as string, listener),
    connect: () => socket.connect(),
    disconnect: () => socket.disconnect(),
  },
  importModule: (url) => import(url),
  drawn: true,
  reload: () => location.reload(),
  logOut: () => location.assign("/join"),
  playSound,
  language: navigator.language.slice(0, 2),
  storagePrefix: user && `${user}/`,
});
// A seat on the front page is a newcomer's first sight of the table, and has only half of the screen.
if (user) void booted.then(showCharacters).then(keepSidebarClear);
