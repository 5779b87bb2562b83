import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { Source } from "../common/kinds.ts";
import type { Host } from "./host.ts";
import { mediaType } from "./media-types.ts";
import { gamePage, joinPage, seatsPage } from "./pages.ts";
import { readInside } from "./system.ts";
import { findUser, stored } from "./world.ts";

const PUBLIC = fileURLToPath(new URL("../public", import.meta.url));

/** A tab names its seat with `?user=`; otherwise it is whoever went through `/join`. */
export function userOf(host: Host, request: IncomingMessage): Source | undefined {
  const named = new URL(request.url ?? "", "http://host").searchParams.get("user");
  return findUser(host.options.world, named || request.headers.cookie?.match(/\bsession=(\w+)/)?.[1]);
}

function staticFile(host: Host, pathname: string): Buffer | undefined {
  if (pathname.startsWith("/sandbox/public/")) return readInside(PUBLIC, path.posix.basename(pathname));
  // One picture stands in for all of Foundry's own icons.
  return /^\/icons\/.*\.svg$/.test(pathname) ? readInside(PUBLIC, "icon.svg") : host.files.read(pathname);
}

export async function route(
  host: Host,
  client: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<unknown> {
  const { pathname } = new URL(request.url ?? "", "http://host");
  const { world, system } = host.options;
  const lang = request.headers["accept-language"]?.startsWith("it") ? "it" : "en";
  const send = (extension: string, body: string | Buffer) =>
    response.writeHead(200, { "content-type": mediaType(extension) }).end(body);
  const redirect = (location: string) => response.writeHead(303, { location }).end();

  switch (pathname) {
    case "/":
      return send(".html", seatsPage(system.manifest, stored(world, "User"), lang));
    case "/game":
      return userOf(host, request) ? send(".html", gamePage(system.manifest)) : redirect("/join");
    case "/join": {
      if (request.method !== "POST") return send(".html", joinPage(system.manifest, stored(world, "User"), lang));
      const user = findUser(world, new URLSearchParams(await text(request)).get("userid"));
      if (user) response.setHeader("set-cookie", `session=${user._id}; Path=/; HttpOnly; SameSite=Strict`);
      return redirect(user ? "/game" : "/join");
    }
    case "/sandbox/client.js":
      return send(".js", client);
    case "/sandbox/writes":
      return send(".json", JSON.stringify({ writes: host.writes }));
  }
  const file = staticFile(host, pathname);
  return file ? send(path.extname(pathname), file) : response.writeHead(404).end("Not found");
}
