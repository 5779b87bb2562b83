import { io } from "socket.io-client";
import { boot } from "./boot.ts";

export { setTarget } from "./boot.ts";

const user = new URLSearchParams(location.search).get("user") ?? "";
const socket = io({ transports: ["websocket"], query: { user } });

void boot({
  wire: { send: (text) => socket.send(text), on: (event, listener) => socket.on(event as string, listener) },
  importModule: (url) => import(url),
  drawn: true,
  storagePrefix: user && `${user}/`,
});
