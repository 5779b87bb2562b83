import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { Server, type Socket } from "socket.io";
import { bundleClient } from "./bundle.ts";
import { Host, type HostOptions, type Peer } from "./host.ts";
import { Line, realSchedule } from "./line.ts";
import { route, userOf } from "./routes.ts";

export interface Sandbox {
  host: Host;
  port: number;
  /** Its `latency`, a round trip in milliseconds, may be changed at any time. */
  network: { latency: number };
  close(): Promise<void>;
}

function attach(host: Host, socket: Socket, network: Sandbox["network"]): void {
  const user = userOf(host, socket.request);
  if (!user) return void socket.disconnect();
  const [up, down] = [new Line(realSchedule), new Line(realSchedule)];
  const peer: Peer = { userId: user._id, send: (text) => down.send(() => socket.send(text), network.latency / 2) };
  host.connect(peer);
  socket.on("message", (text: string) => up.send(() => host.receive(peer, text), network.latency / 2));
  socket.on("disconnect", () => up.send(() => host.disconnect(peer), network.latency / 2));
}

/** There are no passwords, so a page from another site must not be able to take a seat. */
const isOwnPage = ({ headers }: IncomingMessage) => !headers.origin || headers.origin === `http://${headers.host}`;

/** Serves a host on loopback. Port 0 takes any free port; `latency` is a round trip in milliseconds. */
export async function serve(options: HostOptions & { port: number; latency?: number }): Promise<Sandbox> {
  const host = new Host(options);
  const network = { latency: options.latency ?? 0 };
  const client = await bundleClient("browser");
  const server = createServer((request, response) => {
    route(host, client, request, response).catch((error: Error) => response.writeHead(400).end(error.message));
  });
  const sockets = new Server(server, {
    serveClient: false,
    maxHttpBufferSize: 1e8,
    allowRequest: (request, decide) => decide(null, isOwnPage(request)),
  });
  sockets.on("connection", (socket) => attach(host, socket, network));
  await once(server.listen(options.port, "127.0.0.1"), "listening");
  const close = async () => {
    const closed = sockets.close();
    server.closeAllConnections();
    await closed;
  };
  return { host, port: (server.address() as AddressInfo).port, network, close };
}
