import assert from "node:assert/strict";
import type { Table } from "../support/table.ts";
import { faceDownIn, opened } from "./plain-cipher.ts";

const markIn = (data: any): unknown => data.flags?.soglia?.step;

/** Sees each write just before the server does, and so catches faults that a later write would cover up. */
export class Witness {
  readonly complaints: string[] = [];
  /** The cards whose chronicle page the server has refused at some time. */
  readonly refusedPages = new Set<string>();
  /** The ids of the requests that were stored in a user's flags, and of those refused there. */
  readonly stored = new Set<string>();
  readonly refused = new Set<string>();
  /** The writes that landed after a later referee's. `Lines` checks that each was already on its way. */
  lateWrites = 0;
  /** A player wrote over their own character's step number while a step had yet to reach it. */
  sawSelfHarm = false;

  readonly #deleted = new Map<string, any>();
  readonly #requests = new Map<string, string>();
  #newest: any = { n: 0 };
  /** The actors whose step number is a player's. */
  readonly #forged = new Set<string>();

  constructor(private readonly table: Table) {}

  /** Every card that has stood in the log, as if the chat had never been cleared. */
  get log(): any[] {
    const { messages } = this.table.world.documents;
    const gone = [...this.#deleted.values()].filter((card) => !this.#message(card._id));
    return [...gone, ...messages].sort((a, b) => a.system.steps[0].n - b.system.steps[0].n);
  }

  /** Whether a request's step is still in the chat. Once that is cleared, asking again is a new request. */
  hasRequest(id: string): boolean {
    return this.#message(this.#requests.get(id) ?? "") !== undefined;
  }

  seeRefused({ type, data }: any): void {
    if (!type.startsWith("Journal")) return;
    for (const { flags } of data[0].pages ?? data) for (const id in flags?.soglia?.events) this.refusedPages.add(id);
  }

  see(write: any, userId: string): void {
    const { type, action, data, options } = write;
    if (type === "User") return this.#seeRequests(data[0].flags?.soglia?.requests ?? {});
    if (type !== "ChatMessage") return this.#seeEffects(write, userId);
    if (action === "delete") return this.#seeDeletion(write);
    const author: any = this.table.world.documents.users.find(({ _id }) => _id === userId);
    if (options.soglia !== "step" || (action === "update" && !this.#message(data[0]._id))) return;
    if (author.role < 3 || data[0].system.steps.at(-1).n < this.#newest.n) return void this.lateWrites++;
    this.noticeSelfHarm();
    for (const message of data) this.#seeStep(message);
  }

  /** Call when the newest step should have reached all its targets. */
  noticeSelfHarm(): void {
    const { effects = [] } = this.#newest;
    this.sawSelfHarm ||= effects.some(({ landed, target }: any) => !landed && this.#forged.has(target));
  }

  #message(id: string): any {
    return this.table.world.documents.messages.find(({ _id }) => _id === id);
  }

  #seeRequests(requests: Record<string, any>): void {
    for (const [id, entry] of Object.entries(requests)) {
      if (entry?.moment) this.stored.add(id);
      if (entry?.refusal) this.refused.add(id);
    }
  }

  #seeEffects({ type, data, parentUuid }: any, userId: string): void {
    for (const changes of data.filter((changes: any) => markIn(changes) !== undefined)) {
      const target = [parentUuid, type, changes._id].filter(Boolean).join(".");
      if (userId.startsWith("player")) this.#forged.add(target);
      else if (Number(markIn(changes)) < this.#newest.n) this.lateWrites++;
      else {
        this.#forged.delete(target);
        for (const effect of this.#newest.effects ?? []) effect.landed ||= effect.target === target;
      }
    }
  }

  #seeDeletion({ data, deleteAll, options }: any): void {
    const doomed = deleteAll ? this.table.world.documents.messages : data.map(({ _id }: any) => this.#message(_id));
    if (doomed.includes(undefined)) return;
    for (const message of doomed) {
      if (options.soglia === "restored") this.#deleted.delete(message._id);
      else this.#deleted.set(message._id, structuredClone(message));
    }
  }

  /** A former referee's write can also land just before its successor's, which is then no fault of either. */
  #seeStep({ _id, system }: any): void {
    const before = this.#message(_id)?.system ?? {};
    const step = system.steps.at(-1);
    const followsOwn = step.n === this.#newest.n + 1;
    this.#newest = structuredClone(step);
    this.#requests.set(step.id, _id);
    try {
      if (!followsOwn) return;
      const ids = (steps: any[] = []) => steps.map(({ id }) => id);
      assert.deepEqual(ids(system.steps.slice(0, -1)), ids(before.steps), `lost step: card ${_id} was written over`);
      this.#drawnFairly(opened(system), opened(before));
    } catch (error: any) {
      if (!this.lateWrites) this.complaints.push(error.message);
    }
  }

  /** A card comes from the pile, or from the discards when the pile is too small. A new day gathers them first. */
  #drawnFairly(now: any, before: any): void {
    if (now.reason === "day") return;
    const shown = (state: any) => [state.card, state.attack?.guard?.card];
    const turned = shown(now).filter((card, index) => card && card !== shown(before)[index]);
    const drawn = [...turned, ...(now.hands ?? []).flatMap(({ cards }) => cards)];
    const { documents } = this.table.world;
    const places = { ...(documents.cards[0] as any)?.flags.soglia.places };
    for (const [card] of faceDownIn(documents)) places[card] = "hidden";
    const pile = 54 - Object.values(places).filter((place) => place !== "pile").length;
    const allowed = drawn.length > pile ? /^(pile|discard|hidden)/ : /^pile/;
    assert.equal(new Set(drawn).size, drawn.length, `drawn twice: ${drawn}`);
    for (const card of drawn) assert.match(places[card] ?? "pile", allowed, `drawn twice: ${card}`);
  }
}
