import type { Passage } from "../support/link.ts";
import type { Table } from "../support/table.ts";
import type { Chance } from "./chance.ts";
import type { Tab } from "./tab.ts";
import type { Tally } from "./tally.ts";
import type { Witness } from "./witness.ts";

/** For one leg. Tab to tab and back is four, which stay within the second that a new GM tab listens for. */
const MAX_DELAY_MS = 240;
/** Within the ten seconds that a referee who has gone quiet is waited for. */
const MAX_STALL_MS = 8000;
const CHANNEL = "system.soglia";

/** Everything that goes wrong at a simulated table. */
export class Faults {
  /** False while the table is left to recover. */
  active = false;
  /** The tab that last claimed to referee, and its id on the socket. */
  #lead!: { tab: Tab; id: string };
  #stall = { tab: undefined as Tab | undefined, until: 0 };
  #outageUntil = 0;
  readonly #requests: { tab: Tab; request: any }[] = [];

  constructor(
    private readonly table: Table,
    private readonly tabs: Tab[],
    private readonly chance: Chance,
    private readonly witness: Witness,
    private readonly tally: Tally,
  ) {
    table.faults.delay = (passage) => this.#delay(passage);
    table.faults.copies = (passage) => this.#copies(passage);
    table.faults.refuseWrite = (write) => {
      const refused = this.#strikes(table.now < this.#outageUntil ? 0.7 : 0.02, "refused writes");
      witness.see(write, refused);
      return refused;
    };
  }

  /** Causes one fault. */
  strike(): void {
    const { chance, table } = this;
    const anyone = chance.pick(this.tabs);
    const referee = this.#lead.tab;
    const tab = chance.happens(0.5) ? referee : anyone;
    const when = chance.pick(["before", "after"] as const);
    const [name, victim, cause] = chance.weighted<[string, Tab, () => void]>([
      [3, ["deaths at a write", referee, () => referee.client.killAtWrite(chance.between(1, 4), when)]],
      [1, ["closed tabs", tab, () => this.#close(tab)]],
      [1, ["lost sockets", tab, () => ((tab.stale = true), tab.client.dropSocket())]],
      [2, ["stalls", tab, () => this.#freeze(tab)]],
      [1, ["outages", tab, () => (this.#outageUntil = table.now + chance.between(500, 6000))]],
      [2, ["vetoes", referee, () => this.#veto(referee)]],
      [4, ["malformed requests", anyone, () => this.#babble(anyone)]],
      [4, ["replayed requests", referee, () => this.#replay()]],
    ]);
    if (!victim.isOpen) return;
    this.tally.add(`fault: ${name}`);
    cause();
  }

  /** Brings a tab that is closed or cut off one step back towards the table. */
  mend(tab: Tab): void {
    if (tab.isOpen && !tab.game.socket.connected) return tab.client.reconnect();
    // See "Limits" in docs/testing.md.
    if (tab.isGM && this.table.now < this.#stall.until + 1000) return;
    if (!tab.client.closed && !tab.stale) return;
    this.tally.add("fault: reloads");
    tab.reload();
  }

  #strikes(probability: number, name: string): boolean {
    const struck = this.active && this.chance.happens(probability);
    if (struck) this.tally.add(`fault: ${name}`);
    return struck;
  }

  #delay({ client }: Passage): number {
    const usual = this.chance.between(0, this.chance.happens(0.1) ? MAX_DELAY_MS : 40);
    return client === this.#stall.tab?.client ? Math.max(usual, this.#stall.until - this.table.now) : usual;
  }

  #copies({ client, direction, frame }: Passage): number {
    const signal: any = frame.args?.[0];
    const tab = this.tabs.find((tab) => tab.client === client);
    if (!tab) return 1;
    if (direction === "up" && signal?.kind === "lead" && tab.isGM) this.#lead = { tab, id: signal.tab };
    if (direction === "up" && signal?.kind === "request") this.#requests.push({ tab, request: signal });
    if (signal?.kind !== "request" && signal?.kind !== "reply") return 1;
    if (this.#strikes(0.015, signal.kind === "reply" ? "dropped replies" : "dropped requests")) return 0;
    return this.#strikes(0.015, "doubled messages") ? 2 : 1;
  }

  /** Half the time the page gets to say goodbye. */
  #close({ client }: Tab): void {
    if (this.chance.happens(0.5)) client.window.dispatchEvent(new client.window.Event("pagehide"));
    client.close();
  }

  #freeze(tab: Tab): void {
    const { now } = this.table;
    const isOpening = this.tabs.some((tab) => tab.isGM && (tab.readySince ?? now) > now - 3000 && !tab.client.closed);
    if (now < this.#stall.until + 3000 || isOpening) return;
    this.#stall = { tab, until: now + this.chance.between(500, MAX_STALL_MS) };
  }

  /** A module's hook cancels the next few writes of one kind, which then resolve like any other. */
  #veto({ client }: Tab): void {
    const hooks = ["UpdateActor", "UpdateItem", "UpdateCards", "UpdateChatMessage", "CreateChatMessage"];
    let left = this.chance.between(1, 5);
    client.window.Hooks.on(`pre${this.chance.pick(hooks)}`, () => !this.active || left-- <= 0);
  }

  #babble({ game, client }: Tab): void {
    const card = game.messages.contents.at(-1)?.id;
    const junk = this.chance.pick([null, 7, "", [], { type: "push", die: -1 }, { type: "constructor" }]);
    const request = { kind: "request", tab: this.#lead.id, id: client.window.foundry.utils.randomID() };
    const message = this.chance.pick([
      junk,
      { ...request, id: junk, command: "reshuffle", input: {} },
      { ...request, command: this.chance.pick(["act", "check", "move", "newDay", "__proto__"]), input: junk },
      { ...request, command: "move", input: { card, answers: 1, move: junk } },
      { ...request, command: "conflict", input: { trigger: "life", text: "x".repeat(2001) } },
    ]);
    game.socket.emit(CHANNEL, message);
  }

  /** A request that was carried out long ago comes again, perhaps to another referee. */
  #replay(): void {
    const old = this.chance.pick(this.#requests.filter(({ request }) => this.witness.hasRequest(request.id)));
    if (old?.tab.isOpen) old.tab.game.socket.emit(CHANNEL, { ...old.request, tab: this.#lead.id });
  }
}
