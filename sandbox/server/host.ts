import { isGM } from "../common/access.ts";
import type { Source } from "../common/kinds.ts";
import { deepClone } from "../common/objects.ts";
import { type Frame, type Generation, indexEntry } from "../common/protocol.ts";
import type { Module, PackMetadata, PackSummary, Welcome, Write } from "../common/protocol.ts";
import { randomID } from "../common/random-id.ts";
import { applyWrite, type Database } from "./database.ts";
import { type FileRequest, Files } from "./files.ts";
import type { Pack, System } from "./system.ts";
import { findUser, stored, WORLD, type WorldData } from "./world.ts";

export interface HostOptions {
  system: System;
  world: WorldData;
  generation: Generation;
  modules?: Module[];
  /** Whether `FilePicker.configurePath` really makes a folder private. */
  privacy?: boolean;
  random?: () => number;
  now?: () => number;
  onChange?: () => void;
}

/** One tab's socket. */
export interface Peer {
  userId: string;
  send(text: string): void;
}

/** The Foundry server, without a transport: socket.io and the test harness both hand it frames. */
export class Host {
  /** Document write requests so far, refused ones included. */
  writes = 0;
  readonly files: Files;
  readonly #peers = new Set<Peer>();
  readonly #packs: Record<string, Pack>;
  readonly #database: Database;
  #paused = false;

  constructor(readonly options: HostOptions) {
    const { system, world, modules = [], privacy = true, random, now = Date.now } = options;
    this.files = new Files(world, system, privacy);
    this.#packs = deepClone(system.packs);
    this.#database = {
      world,
      manifest: system.manifest,
      modules,
      now,
      newId: () => randomID(16, random),
      pack: (id) => this.#pack(id),
    };
  }

  connect(peer: Peer): void {
    this.#peers.add(peer);
    this.#broadcast({ event: "userActivity", args: [peer.userId, true] }, peer);
  }

  disconnect(peer: Peer): void {
    if (!this.#peers.delete(peer) || this.#activeUsers().includes(peer.userId)) return;
    this.#broadcast({ event: "userActivity", args: [peer.userId, false] });
  }

  receive(peer: Peer, text: string): void {
    const { event, args = [], id } = JSON.parse(text) as Frame;
    if (id === undefined) return this.#relay(peer, event, args);
    try {
      peer.send(JSON.stringify({ id, result: this.#answer(peer, event, args[0]) }));
    } catch (error) {
      peer.send(JSON.stringify({ id, error: (error as Error).message }));
    }
  }

  /** A write from outside any client, which everyone sees as the first GM's. */
  write(write: Write): void {
    this.#write(write, stored(this.options.world, "User").find(isGM) as Source);
  }

  #answer(peer: Peer, event: string | undefined, request: unknown): unknown {
    const user = findUser(this.options.world, peer.userId);
    if (!user) throw new Error("This user no longer exists.");
    switch (event) {
      case "world":
        return this.#welcome(peer);
      case "time":
        return this.#database.now();
      case "pause":
        if (!isGM(user)) throw new Error("Only a GM may pause the game.");
        this.#paused = !!request;
        return this.#broadcast({ event: "pause", args: [this.#paused] }, peer);
      case "getDocuments":
        return this.#pack(request as string).documents;
      case "modifyDocument":
        this.writes++;
        return this.#write(request as Write, user, peer);
      case "manageFiles":
        return this.#changed(this.files.handle(user, request as FileRequest));
      case "manageCompendium":
        return this.#changed(this.#managePack(user, request as PackSummary, peer));
      default:
        throw new Error(`The sandbox does not implement the request ${event}.`);
    }
  }

  #write(write: Write, user: Source, sender?: Peer): Write {
    applyWrite(this.#database, write, user, !sender);
    this.#broadcast({ event: "modifyDocument", args: [write, user._id] }, sender);
    return this.#changed(write);
  }

  #relay(sender: Peer, event: string | undefined, [message, options]: unknown[]): void {
    const { manifest } = this.options.system;
    if (!manifest.socket || event !== `system.${manifest.id}`) return;
    const recipients = this.options.generation >= 14 ? (options as { recipients?: string[] })?.recipients : undefined;
    this.#broadcast({ event, args: [message, sender.userId] }, sender, recipients);
  }

  #broadcast(frame: Frame, except?: Peer, recipients?: string[]): void {
    const text = JSON.stringify(frame);
    for (const peer of this.#peers) if (peer !== except && (recipients?.includes(peer.userId) ?? true)) peer.send(text);
  }

  #changed<T>(result: T): T {
    this.options.onChange?.();
    return result;
  }

  #activeUsers(): string[] {
    return [...this.#peers].map(({ userId }) => userId);
  }

  #pack(id: string): Pack {
    const pack = this.#packs[id] ?? this.options.world.packs[id];
    if (!pack) throw new Error(`The compendium ${id} does not exist.`);
    return pack;
  }

  #summary(id: string): PackSummary {
    const { metadata, locked, documents } = this.#pack(id);
    return { id, metadata, locked, index: documents.map(indexEntry) };
  }

  #managePack(
    user: Source,
    request: { id: string; locked: boolean; metadata?: PackMetadata },
    sender: Peer,
  ): PackSummary {
    const { id, locked, metadata } = request;
    if (!isGM(user)) throw new Error("Only a GM may manage compendiums.");
    if (metadata && this.options.world.packs[id]) throw new Error(`The compendium ${id} already exists.`);
    if (metadata) this.options.world.packs[id] = { metadata, locked, documents: [] };
    this.#pack(id).locked = locked;
    this.#broadcast({ event: "manageCompendium", args: [this.#summary(id)] }, sender);
    return this.#summary(id);
  }

  #welcome({ userId }: Peer): Welcome {
    const { generation, system, world } = this.options;
    const packs = Object.keys({ ...this.#packs, ...world.packs }).map((id) => this.#summary(id));
    const { documents } = world;
    return {
      userId,
      generation,
      manifest: system.manifest,
      modules: this.#database.modules,
      serverTime: this.#database.now(),
      paused: this.#paused,
      world: WORLD,
      documents,
      packs,
      activeUsers: this.#activeUsers(),
    };
  }
}
