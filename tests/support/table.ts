import vm from "node:vm";
import { afterEach } from "vitest";
import { deepClone, expandObject } from "../../sandbox/common/objects.ts";
import type { Generation, Module, Write } from "../../sandbox/common/protocol.ts";
import { bundleClient } from "../../sandbox/server/bundle.ts";
import { Host } from "../../sandbox/server/host.ts";
import { readyTable } from "../../sandbox/server/ready-table.ts";
import { DIST, loadSystem, type System } from "../../sandbox/server/system.ts";
import { createWorld, findUser, type WorldData } from "../../sandbox/server/world.ts";
import { Client, type JoinOptions, type Room } from "./client.ts";
import { Clock } from "./clock.ts";
import type { Faults } from "./link.ts";

export type { Client };

export interface TableOptions {
  generation?: Generation;
  /** A round trip, in milliseconds. */
  latency?: number;
  /** A snapshot or a part of one, or "ready" for the table of `npm start` before its opening. By default there are only the users. */
  world?: Partial<WorldData> | "ready";
  privacy?: boolean;
  /** Active modules, each with its `id` and the `documentTypes` that it declares. */
  modules?: Module[];
  /** A system's folder. By default `dist/`. */
  system?: string;
  clock?: "virtual" | "real";
  /** The source of every id, die and key, on the server and in each client. */
  random?: () => number;
  /** True leaves it open after each test, for one opened in `beforeAll`. */
  keep?: boolean;
}

/** Bound once, since each look-up of a global in a jsdom window is slow. */
const BUILT_INS =
  "Object, Array, JSON, Map, Set, Math, String, Number, Boolean, Promise, Symbol, Reflect, Error, RegExp";

const systems = new Map<string, Promise<System>>();
const open = new Set<Table>();
let script: Promise<vm.Script> | undefined;

afterEach(() => open.forEach((table) => table.close()));

export class Table {
  readonly clients: Client[] = [];

  constructor(private readonly room: Room) {}

  get faults(): Faults {
    return this.room.faults;
  }

  /** Document write requests so far. */
  get writes(): number {
    return this.room.host.writes;
  }

  get now(): number {
    return this.room.clock.now();
  }

  get errors(): string[] {
    return this.clients.flatMap(({ errors }) => errors);
  }

  /** The server's own data. A change made here reaches a client only when it reloads. */
  get world(): WorldData {
    return this.room.host.options.world;
  }

  /** Opens a tab as that user. It resolves at `ready`, once the others have heard of it. */
  async join(name: string, options: JoinOptions = {}): Promise<Client> {
    const user = findUser(this.world, name);
    if (!user) throw new Error(`There is no user ${name}.`);
    const client = new Client(this.room, user._id, options);
    this.clients.push(client);
    await client.reload();
    await this.settle();
    return client;
  }

  /** Waits until no frame is in flight. Timers that are not yet due stay pending. */
  settle(): Promise<void> {
    return this.room.clock.settle();
  }

  /** Lets time pass, firing timers and delivering frames in order. */
  advance(ms: number): Promise<void> {
    return this.room.clock.advance(ms);
  }

  /** Lets time pass until the promise settles, for one that waits on a timer. */
  until<T>(promise: Promise<T>, limit?: number): Promise<T> {
    return this.room.clock.until(promise, limit);
  }

  snapshot(): WorldData {
    return deepClone(this.world);
  }

  /** A write made on the server and sent to all, with no client's hooks or validation before it. */
  async write(action: Write["action"], type: string, data: object[], parentUuid?: string): Promise<void> {
    this.room.host.write({
      action,
      type,
      data: expandObject(data) as Write["data"],
      parentUuid,
      options: { keepId: true, keepEmbeddedIds: true },
    });
    await this.settle();
  }

  removeFile(path: string): void {
    if (!this.world.files[path]) throw new Error(`There is no file ${path}.`);
    Reflect.deleteProperty(this.world.files, path);
  }

  close(): void {
    for (const client of this.clients) client.close();
    this.room.clock.stop();
    open.delete(this);
  }
}

export async function openTable(options: TableOptions = {}): Promise<Table> {
  const { generation = 14, latency = 0, modules, privacy, system: folder = DIST, random = Math.random } = options;
  if (!systems.has(folder)) systems.set(folder, loadSystem(folder));
  script ??= bundleClient("boot").then(
    (code) =>
      new vm.Script(`const { ${BUILT_INS} } = globalThis;${code};globalThis.sandbox = sandbox;`, {
        filename: "sandbox-client.js",
      }),
  );
  const system = await systems.get(folder)!;
  const world = options.world === "ready" ? readyTable(system, random) : createWorld(options.world);
  const compiled = await script;
  const clock = new Clock(options.clock !== "real");
  const host = new Host({ system, world, generation, modules, privacy, random, now: () => clock.now() });
  const table = new Table({ host, clock, latency, random, faults: {}, script: compiled });
  if (!options.keep) open.add(table);
  return table;
}
