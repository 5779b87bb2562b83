import type { Passage } from "../support/link.ts";
import type { Table } from "../support/table.ts";
import type { Chance } from "./chance.ts";
import type { Tab } from "./tab.ts";
import { trace } from "./trace.ts";
import type { Witness } from "./witness.ts";

/** For one leg of an ordinary day. */
const MAX_DELAY_MS = 240;
/** A tab may act on what it knew for this long after a takeover has reached it, since it cannot tell so short a sleep. */
const UNNOTICED_MS = 750;

/** Far more than an evening has. Two tabs that outbid each other would otherwise hang the run. */
const MAX_RESIGNATIONS = 1000;

/** Each tab's connection: its delays, the messages that it drops or doubles, and what can be overheard on it. */
export class Lines {
  /** The tab that last claimed to referee, and the name that it took. */
  lead!: { tab: Tab; id: string };
  readonly requests: { tab: Tab; request: any }[] = [];

  readonly #stalls = new Map<Tab, { until: number; directions: string[] }>();
  #resignations = 0;
  #held: { tab: Tab; writesLeft: number; ms: number } | undefined;
  /** When the last frame on its way to each tab will arrive. */
  readonly #busyUntil = new Map<Tab, number>();
  /** Each tab's latest claim, and when a later one first reached it. */
  readonly #claims = new Map<Tab, { id: string; term: number; lostAt?: number }>();

  constructor(
    private readonly table: Table,
    private readonly tabs: Tab[],
    private readonly chance: Chance,
    private readonly witness: Witness,
    private readonly strikes: (probability: number, name: string) => boolean,
  ) {
    table.faults.delay = (passage) => this.#delay(passage);
    table.faults.copies = (passage) => this.#copies(passage);
  }

  /** When the last stall ends. */
  get stalledUntil(): number {
    return Math.max(0, ...[...this.#stalls.values()].map(({ until }) => until));
  }

  stall(tab: Tab, ms: number): void {
    const directions = this.chance.pick([["up"], ["down"], ["up", "down"]]);
    if ((this.#stalls.get(tab)?.until ?? 0) < this.table.now)
      this.#stalls.set(tab, { until: this.table.now + ms, directions });
  }

  /** Stalls the tab's line just as its `nth` write from now goes out, so that this write is the one on its way. */
  holdWrite(tab: Tab, nth: number, ms: number): void {
    this.#held = { tab, writesLeft: nth, ms };
  }

  letGo(): void {
    this.#held = undefined;
  }

  #tabOf({ client }: Passage): Tab | undefined {
    return this.tabs.find((tab) => tab.client === client);
  }

  #delay(passage: Passage): number {
    const { now } = this.table;
    const tab = this.#tabOf(passage);
    const usual = this.chance.between(0, this.chance.happens(0.1) ? MAX_DELAY_MS : 40);
    if (!tab) return usual;
    const isWrite = passage.direction === "up" && passage.frame.event === "modifyDocument";
    if (isWrite && this.#held?.tab === tab && --this.#held.writesLeft === 0)
      this.#stalls.set(tab, { until: now + this.#held.ms, directions: ["up"] });
    const stall = this.#stalls.get(tab);
    const delay = stall?.directions.includes(passage.direction) ? Math.max(usual, stall.until - now) : usual;
    if (passage.direction === "down") this.#busyUntil.set(tab, Math.max(now + delay, this.#busyUntil.get(tab) ?? 0));
    this.#overhear(tab, passage);
    return delay;
  }

  /** A write may land after a takeover only if it was on its way before its referee could have known. */
  #overhear(tab: Tab, { direction, frame }: Passage): void {
    const sent: any = frame.args?.[0];
    const claim = this.#claims.get(tab);
    if (direction === "up" && sent?.kind) trace(this.table.now, tab.name, () => sent);
    if (direction === "down") {
      if (sent?.kind === "lead" && claim && sent.term > claim.term) claim.lostAt ??= this.#busyUntil.get(tab);
    } else if (sent?.kind === "lead") {
      this.lead = { tab, id: sent.tab };
      if (claim?.id !== sent.tab) this.#claims.set(tab, { id: sent.tab, term: sent.term });
    } else if (sent?.kind === "request") this.requests.push({ tab, request: sent });
    else if (sent?.options?.soglia === "step" && this.table.now > (claim?.lostAt ?? Infinity) + UNNOTICED_MS)
      this.witness.complaints.push(`played over: ${tab.client.userId} wrote a step after it was replaced`);
  }

  #copies({ frame }: Passage): number {
    const kind = (frame.args?.[0] as any)?.kind;
    if (kind === "draining" && ++this.#resignations === MAX_RESIGNATIONS)
      this.witness.complaints.push("stuck: the election never ends");
    if (kind === "lead" && this.#resignations >= MAX_RESIGNATIONS) return 0;
    if (kind !== "request" && kind !== "reply") return 1;
    if (this.strikes(0.015, kind === "reply" ? "dropped replies" : "dropped requests")) return 0;
    return this.strikes(0.015, "doubled messages") ? 2 : 1;
  }
}
