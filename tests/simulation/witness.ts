import assert from "node:assert/strict";
import type { Table } from "../support/table.ts";

/** Sees each write just before the server does, and so catches faults that a later write would cover up. */
export class Witness {
  readonly complaints: string[] = [];
  /** The cards whose chronicle page the server has refused at some time. */
  readonly refusedPages = new Set<string>();
  readonly #requests = new Set<string>();
  #highest = 0;

  constructor(private readonly table: Table) {}

  hasRequest(id: string): boolean {
    return this.#requests.has(id);
  }

  see({ type, data }: any, refused: boolean): void {
    if (refused && type.startsWith("Journal")) for (const { _id } of data[0].pages ?? data) this.refusedPages.add(_id);
    if (refused || type !== "ChatMessage") return;
    try {
      const ids = data.map((message: any) => this.#newStep(message).id);
      assert(!this.#requests.has(ids[0]), `applied twice: request ${ids[0]}`);
      this.#requests.add(ids[0]);
    } catch (error: any) {
      this.complaints.push(error.message);
    }
  }

  #newStep({ _id, system }: any): any {
    const before: any = this.table.world.documents.messages.find((message) => message._id === _id)?.system ?? {};
    const step = system.steps.at(-1);
    assert.deepEqual(system.steps.slice(0, -1), before.steps ?? [], `lost step: card ${_id} was written over`);
    assert(step.n > this.#highest, `out of order: step ${step.n} comes after ${this.#highest}`);
    this.#highest = step.n;
    this.#drawnFairly(system, before);
    return step;
  }

  /** A card comes from the pile, or from the discards when the pile is too small. A new day gathers them first. */
  #drawnFairly(now: any, before: any): void {
    if (now.reason === "day") return;
    const shown = (state: any) => [state.card, state.attack?.guard?.card];
    const turned = shown(now).filter((card, index) => card && card !== shown(before)[index]);
    const drawn = [...turned, ...(now.hands ?? []).flatMap(({ cards }) => cards)];
    const places = (this.table.world.documents.cards[0] as any)?.flags.soglia.places ?? {};
    const pile = 54 - Object.values(places).filter((place) => place !== "pile").length;
    const allowed = drawn.length > pile ? /^(pile|discard|hidden)/ : /^pile/;
    assert.equal(new Set(drawn).size, drawn.length, `drawn twice: ${drawn}`);
    for (const card of drawn) assert.match(places[card] ?? "pile", allowed, `drawn twice: ${card}`);
  }
}
