import { EventEmitter } from "node:events";
import type { Frame } from "../../sandbox/common/protocol.ts";
import type { Host, Peer } from "../../sandbox/server/host.ts";
import { Line } from "../../sandbox/server/line.ts";
import type { Client } from "./client.ts";
import type { Clock } from "./clock.ts";
import type { PageTime } from "./page-time.ts";

export interface Passage {
  client: Client;
  direction: "up" | "down";
  frame: Frame;
}

/** Set any of these on `table.faults`, at any time. */
export interface Faults {
  /** Milliseconds for this frame, in place of half the latency. Each socket keeps its order. */
  delay?(passage: Passage): number;
  /** How many times a message on the system's socket arrives: 0 drops it, 2 repeats it. */
  copies?(passage: Passage): number;
  /** Milliseconds that a page takes to apply another's write, while the frames behind it go ahead. */
  slowWrites?: number;
  /** True makes the server refuse this document write. */
  refuseWrite?(write: any, client: Client): boolean;
  refuseUpload?(upload: any, client: Client): boolean;
}

export interface Network {
  host: Host;
  clock: Clock;
  faults: Faults;
  latency: number;
}

/** One page's socket to the host. To the page it is a `Wire`. */
export class Link extends EventEmitter {
  /** Frames sent while the socket is down, which socket.io delivers when it is back. */
  readonly #unsent: string[] = [];
  #open: { peer: Peer; up: Line; down: Line } | undefined;
  #doom: { writesLeft: number; when: "before" | "after" } | undefined;

  constructor(
    private readonly network: Network,
    private readonly client: Client,
    private readonly time: PageTime,
  ) {
    super();
  }

  connect(): void {
    if (this.#open) return;
    const line = () => new Line((task, delay) => this.network.clock.schedule(task, delay, true));
    const [up, down] = [line(), line()];
    const deliver = (text: string) => {
      this.client.frames?.push(text);
      this.#tellPage("message", text);
    };
    const arrive = (text: string) => {
      const { faults, clock } = this.network;
      const isSlow = faults.slowWrites && JSON.parse(text).event === "modifyDocument";
      if (isSlow) clock.schedule(() => deliver(text), faults.slowWrites!, true);
      else deliver(text);
    };
    const peer: Peer = {
      userId: this.client.userId,
      send: (text) => this.#open?.peer === peer && this.#carry(down, "down", text, arrive),
    };
    this.#open = { peer, up, down };
    this.network.host.connect(peer);
    for (const text of this.#unsent.splice(0)) this.send(text);
    this.#tellPage("connect");
  }

  /** What the page has sent still arrives, unless `lose` is set. What is on its way to the page never does. */
  disconnect(lose = false): void {
    if (!this.#open) return;
    const { peer, up, down } = this.#open;
    this.#open = undefined;
    down.cut();
    if (lose) up.cut();
    up.send(() => this.network.host.disconnect(peer), this.network.latency / 2);
    this.#tellPage("disconnect");
  }

  send(text: string): void {
    const open = this.#open;
    if (open) this.#carry(open.up, "up", text, () => this.#arrive(open.peer, open.up, text));
    else this.#unsent.push(text);
  }

  killAtWrite(nth: number, when: "before" | "after"): void {
    this.#doom = { writesLeft: nth, when };
  }

  #tellPage(event: string, text?: string): void {
    this.time.receive(() => {
      try {
        this.emit(event, text);
      } catch (error: any) {
        this.client.errors.push(String(error?.stack ?? error));
      }
    });
  }

  #carry(line: Line, direction: Passage["direction"], text: string, deliver: (text: string) => void): void {
    const { faults, latency } = this.network;
    const passage = (faults.delay || faults.copies) && {
      client: this.client,
      direction,
      frame: JSON.parse(text) as Frame,
    };
    const copies = (passage?.frame.event?.startsWith("system.") ? faults.copies?.(passage) : undefined) ?? 1;
    for (let sent = 0; sent < copies; sent++)
      line.send(() => deliver(text), (passage && faults.delay?.(passage)) ?? latency / 2);
  }

  #arrive(peer: Peer, up: Line, text: string): void {
    const { host, faults } = this.network;
    const { event, id, args } = JSON.parse(text);
    const isWrite = event === "modifyDocument";
    const death = isWrite && this.#doom && --this.#doom.writesLeft === 0 && this.#doom.when;
    if (death) {
      up.cut();
      this.client.close();
      if (death === "before") return;
    }
    const isUpload = event === "manageFiles" && args[0].action === "upload";
    if (
      (isWrite && faults.refuseWrite?.(args[0], this.client)) ||
      (isUpload && faults.refuseUpload?.(args[0], this.client))
    ) {
      if (isWrite) host.writes++;
      peer.send(JSON.stringify({ id, error: "The server refused this request." }));
    } else host.receive(peer, text);
  }
}
