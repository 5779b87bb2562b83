import type { Table } from "../support/table.ts";
import type { Chance } from "./chance.ts";
import { Lines } from "./lines.ts";
import type { Tab } from "./tab.ts";
import type { Tally } from "./tally.ts";
import { trace } from "./trace.ts";
import type { Witness } from "./witness.ts";

const CHANNEL = "system.soglia";
const MINUTE = 60_000;
const [PLAYER, ASSISTANT] = [1, 3];

/** Everything that goes wrong at a simulated table. */
export class Faults {
  /** False while the table is left to recover. */
  active = false;
  readonly #lines: Lines;
  readonly #frozenUntil = new Map<Tab, number>();
  #outageUntil = 0;

  constructor(
    private readonly table: Table,
    private readonly tabs: Tab[],
    private readonly chance: Chance,
    private readonly witness: Witness,
    private readonly tally: Tally,
  ) {
    this.#lines = new Lines(table, tabs, chance, witness, (probability, name) => this.#strikes(probability, name));
    table.faults.refuseWrite = (write, client) => {
      const refused = this.#strikes(table.now < this.#outageUntil ? 0.7 : 0.02, "refused writes");
      const { type, action, options, data } = write;
      const brief = () => data.map(({ _id, system, flags }: any) => [_id, system?.steps?.at(-1) ?? system, flags]);
      const writer = tabs.find((tab) => tab.client === client)?.name ?? "";
      trace(table.now, writer, () => [refused ? "refused" : "lands", action, type, options.soglia, brief()]);
      if (!refused) witness.see(write, client.userId);
      else witness.seeRefused(write);
      return refused;
    };
  }

  /** No new fault begins. Gives the time when the last freeze or stall ends. */
  cease(): number {
    this.active = false;
    this.#lines.letGo();
    return Math.max(this.#lines.stalledUntil, ...this.#frozenUntil.values());
  }

  /** Causes one fault. */
  strike(): void {
    const { chance, table } = this;
    const anyone = chance.pick(this.tabs);
    const gm = chance.pick(this.tabs.filter(({ mayBeGM }) => mayBeGM));
    const player = chance.pick(this.tabs.filter(({ mayBeGM }) => !mayBeGM));
    const referee = this.#lines.lead.tab;
    const tab = chance.happens(0.6) ? referee : anyone;
    const when = chance.pick(["before", "after"] as const);
    const held = chance.between(5000, chance.happens(0.7) ? 20_000 : MINUTE);
    const [name, victim, cause] = chance.weighted<[string, Tab, () => void]>([
      [3, ["deaths at a write", referee, () => referee.client.killAtWrite(chance.between(1, 4), when)]],
      [1, ["closed tabs", tab, () => this.#close(tab)]],
      [1, ["GM tabs opened", gm, () => gm.reload()]],
      [1, ["lost sockets", tab, () => ((tab.stale = true), tab.client.dropSocket())]],
      [3, ["held writes", referee, () => this.#lines.holdWrite(referee, chance.between(1, 3), held)]],
      [2, ["stalls", tab, () => this.#lines.stall(tab, this.#duration(MINUTE))]],
      [3, ["freezes", tab, () => this.#freeze(tab)]],
      [1, ["throttled tabs", tab, () => tab.client.throttle(chance.pick([0, 1000, MINUTE]))]],
      [1, ["outages", tab, () => (this.#outageUntil = table.now + chance.between(500, 6000))]],
      [2, ["vetoes", referee, () => this.#veto(referee)]],
      [1, ["cleared chats", gm, () => this.#clearChat(gm)]],
      [1, ["role changes", this.tabs[0], () => this.#changeRole()]],
      [2, ["edited flags", player, () => this.#editFlags(player)]],
      [3, ["malformed requests", anyone, () => this.#babble(anyone)]],
      [3, ["replayed requests", referee, () => this.#replay()]],
    ]);
    if (!victim.isAwake) return;
    this.tally.add(`fault: ${name}`);
    trace(table.now, victim.name, () => name);
    cause();
  }

  wakeSleepers(): void {
    for (const [tab, until] of this.#frozenUntil) {
      if (until > this.table.now && !tab.client.closed) continue;
      this.#frozenUntil.delete(tab);
      trace(this.table.now, tab.name, () => "wakes");
      tab.frozen = false;
      tab.client.wake(this.chance.pick(["timers", "frames"]));
    }
  }

  /** Brings a tab that is closed or cut off one step back towards the table. */
  mend(tab: Tab): void {
    if (tab.frozen) return;
    if (!this.active && tab.isAwake) tab.client.throttle(0);
    if (tab.isAwake && !tab.game.socket.connected) return tab.client.reconnect();
    if (!tab.client.closed && !tab.stale) return;
    this.tally.add("fault: reloads");
    trace(this.table.now, tab.name, () => "reloads");
    tab.reload();
  }

  #strikes(probability: number, name: string): boolean {
    const struck = this.active && this.chance.happens(probability);
    if (struck) this.tally.add(`fault: ${name}`);
    return struck;
  }

  /** Mostly around the referee's own timeouts, where the races are. */
  #duration(longest: number): number {
    return this.chance.between(
      200,
      this.chance.weighted([
        [4, 3000],
        [4, 16_000],
        [2, longest],
      ]),
    );
  }

  /** Half the time the page gets to say goodbye. */
  #close({ client }: Tab): void {
    if (this.chance.happens(0.5)) client.window.dispatchEvent(new client.window.Event("pagehide"));
    client.close();
  }

  #freeze(tab: Tab): void {
    tab.frozen = true;
    tab.client.freeze();
    this.#frozenUntil.set(tab, this.table.now + this.#duration(this.chance.happens(0.3) ? 10 * MINUTE : MINUTE));
  }

  #clearChat(tab: Tab): void {
    if (tab.isGM) tab.edit(tab.client.window.ChatMessage.deleteDocuments([], { deleteAll: true }));
  }

  #changeRole(): void {
    const [gm] = this.tabs;
    const assistant = gm.game.users.getName("Assistant");
    gm.edit(assistant.update({ role: assistant.isGM ? PLAYER : ASSISTANT }));
  }

  #editFlags(tab: Tab): void {
    const { actors, user } = tab.game;
    const junk = this.chance.pick([0, 1, -1, 2 ** 50 - 1, Number.MAX_SAFE_INTEGER, 1e308, "x", null, { n: 1 }]);
    const actor: any = this.chance.pick(actors.filter(({ isOwner }: any) => isOwner));
    const request = { command: "newDay", input: '{"from":1,"awake":[]}', moment: "", at: junk };
    tab.edit(
      this.chance.pick([
        () => actor.setFlag("soglia", "step", junk),
        () => user.setFlag("soglia", `requests.${tab.client.window.foundry.utils.randomID()}`, request),
        () => user.setFlag("soglia", "requests.junk", junk),
      ])(),
    );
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
    const request = { kind: "request", tab: this.#lines.lead.id, id: client.window.foundry.utils.randomID() };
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
    const old = this.chance.pick(this.#lines.requests.filter(({ request }) => this.witness.hasRequest(request.id)));
    if (old?.tab.isAwake) old.tab.game.socket.emit(CHANNEL, { ...old.request, tab: this.#lines.lead.id });
  }
}
