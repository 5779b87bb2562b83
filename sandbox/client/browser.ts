import { io } from "socket.io-client";
import { boot } from "./boot.ts";
import { showCharacters } from "./chrome/characters.ts";

export { setTarget } from "./boot.ts";

const user = new URLSearchParams(location.search).get("user") ?? "";
const socket = io({ transports: ["websocket"], query: { user } });

const booted = boot({
  wire: { send: (text) => socket.send(text), on: (event, listener) => socket.on(event as string, listener) },
  importModule: (url) => import(url),
  drawn: true,
  reload: () => location.reload(),
  storagePrefix: user && `${user}/`,
});
// A seat on the front page is a newcomer's first sight of the table.
if (user) void booted.then(showCharacters);
