import { getRandomValues } from "node:crypto";
import { EventEmitter } from "node:events";
import path from "node:path";
import { build } from "esbuild";
import { type DOMWindow, JSDOM, VirtualConsole } from "jsdom";
import type { Platform } from "../client/boot.ts";
import { bundleClient } from "../server/bundle.ts";
import type { Host, Peer } from "../server/host.ts";
import { installBrowser, ORIGIN } from "./browser-apis.ts";

export interface UnseenTab {
  window: DOMWindow;
  /** Console errors and uncaught exceptions. */
  errors: string[];
  close(): void;
}

/** The world's key is made from these numbers. */
const random = () => (getRandomValues(new Uint32Array(1))[0] as number) / 2 ** 32;

/** jsdom runs no ES modules without a flag of Node's, so a module and all that it imports become one script. */
async function asScript(file: string, url: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: `import ${JSON.stringify(file)};`, resolveDir: path.dirname(file) },
    bundle: true,
    write: false,
    format: "esm",
    keepNames: true,
    ignoreAnnotations: true,
    define: { "import.meta.url": JSON.stringify(ORIGIN + url) },
    logLevel: "silent",
  });
  return `(async () => { "use strict"; ${outputFiles.map(({ text }) => text).join("")} })()`;
}

/** Joins a host as that user, in a page that nobody sees, and resolves at `ready`. */
export async function openUnseenTab(host: Host, userId: string): Promise<UnseenTab> {
  const { folder, manifest } = host.options.system;
  const errors: string[] = [];
  const report = (error: unknown) => void errors.push(String(error));
  const virtualConsole = new VirtualConsole().on("error", report).on("jsdomError", report);
  const { window } = new JSDOM("", {
    url: `${ORIGIN}/game`,
    runScripts: "outside-only",
    pretendToBeVisual: true,
    virtualConsole,
  });
  installBrowser(window, { read: (file) => host.files.read(file), random });

  const socket = new EventEmitter();
  const peer: Peer = { userId, send: (text) => void setImmediate(() => socket.emit("message", text)) };
  const close = () => {
    socket.removeAllListeners();
    host.disconnect(peer);
    window.close();
  };
  const fileOf = (url: string) => path.join(folder, url.replace(`/systems/${manifest.id}/`, ""));
  const platform: Platform = {
    wire: {
      send: (text) => host.receive(peer, text),
      on: (event, listener) => socket.on(event, listener),
      connect() {},
      disconnect: close,
    },
    importModule: async (url) => window.eval(await asScript(fileOf(url), url)),
    drawn: false,
    reload: close,
    logOut: close,
    playSound() {},
  };
  try {
    const client = window.eval(`${await bundleClient("boot")};sandbox`) as { boot(platform: Platform): Promise<void> };
    host.connect(peer);
    await client.boot(platform);
  } catch (error) {
    close();
    throw error;
  }
  return { window, errors, close };
}
