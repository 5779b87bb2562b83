// `activeGM` names a user, who may have several tabs. This file settles which tab referees: the one with the latest term.

import { gms } from "../../foundry/people.ts";
import { termAfter } from "../../rules/steps.ts";
import { holdsWorldKey, keysLoaded, lacksKey } from "../../seal/keys.ts";
import { newestStep } from "../cards/card-index.ts";
import { broadcast, emit, type Lead, listen, type Signal } from "../requests/protocol.ts";
import { sitting } from "./sitting.ts";
import { checkPauses, pause, roundTrip, watchForSleep } from "./sleep.ts";

/** How long a tab listens for an objection, or for an answer to `who`. */
const QUIET_MS = 1000;
/** How long a new referee waits for an old one that says it is still writing. */
const DRAIN_MS = 10_000;
/** How long a referee may leave requests unacknowledged before another tab steps in. */
const PATIENCE_MS = 8500;

/** One tab's time as the referee. */
export interface Term {
  number: number;
  /** The name by which requests are addressed to it. */
  tab: string;
}

export interface Duties {
  /** Runs a task after all that this tab has already queued. */
  enqueue(task: () => unknown): void;
  /** Requests come to this tab from now on. They may be carried out once `isClear` has resolved. */
  beginTerm(term: Term, isClear: () => Promise<void>): void;
  endTerm(): void;
  /** Whether this tab has seen damage that is still to be put right. */
  hasRepairs(): boolean;
}

export class Election {
  /** This tab's term, while it claims to referee. */
  term: Term | null = null;

  #latestTerm = 0;
  /** The other tabs that have claimed a term and may still be writing, and their users. */
  readonly #writers = new Map<string, User>();
  /** This user has another tab open. */
  #hasTwin = false;
  #isConsidering = false;

  constructor(private readonly duties: Duties) {}

  /** Whether another tab could have taken over. */
  get hasRival(): boolean {
    return this.#hasTwin || gms().some((gm) => gm.active && gm !== game.user);
  }

  start(): void {
    listen((signal, sender, isOwn) => {
      if (sender === game.user && !isOwn) this.#hasTwin = signal.kind !== "closed";
      if (!isOwn || signal.kind === "request" || signal.kind === "who") this.#hear(signal, sender);
      checkPauses();
    });
    sitting.onChange(() => void this.#standIfNeeded());
    game.socket.on("disconnect", () => this.#loseSocket());
    window.addEventListener("pagehide", () => this.#leave());
    Hooks.on("updateUser", () => (game.user.isGM ? void this.#standIfNeeded() : this.#resign()));
    Hooks.on("userConnected", (user, connected) => {
      for (const [tab, owner] of this.#writers) if (!connected && owner === user) this.#writers.delete(tab);
    });
    if (game.user.isActiveGM) this.#stand();
    else broadcast({ kind: "who" });
  }

  #hear(signal: Signal, sender: User): void {
    switch (signal.kind) {
      case "who":
        return this.term ? this.#announce() : void this.#standIfNeeded();
      case "request":
        if (!this.term) void this.#standIfNeeded();
        else if (signal.tab !== this.term.tab) this.#announce();
        return;
      case "lead":
        return this.#meetRival(signal, sender);
      case "draining":
        return void this.#writers.set(signal.tab, sender);
      case "gone":
        return void this.#writers.delete(signal.tab);
      case "closed":
        // A third tab of this user makes itself known again.
        if (sender === game.user) emit({ kind: "who" });
    }
  }

  /**
   * Every tab now follows the rival, so this one's term is over either way. If it was the later one, it claims anew under
   * the same number: with a fresh one, two tabs whose claims cross would outbid each other for ever.
   */
  #meetRival(rival: Lead, user: User): void {
    this.#latestTerm = Math.max(this.#latestTerm, rival.term);
    this.#writers.set(rival.tab, user);
    if (sitting.referee?.tab !== rival.tab) return;
    const own = this.term;
    this.#resign();
    if (own && (own.number === rival.term ? own.tab > rival.tab : own.number > rival.term)) this.#claim(own.number);
    else if (rival.lacksKey) void this.#standWithKey(rival);
    else if (!rival.hasRepairs) this.#standToRepair();
  }

  /** A tab that was opened after the damage cannot see it, so one that saw it happen takes its place. */
  #standToRepair(): void {
    if (this.duties.hasRepairs() && this.#isFree() && !lacksKey()) this.#stand();
  }

  /** A referee without the world's key yields to a tab that has it. */
  async #standWithKey({ tab }: Lead): Promise<void> {
    await keysLoaded().catch(console.warn);
    if (holdsWorldKey() && this.#isFree() && sitting.referee?.tab === tab) this.#stand();
  }

  #isFree(): boolean {
    return game.user.isGM && !sitting.isStale && !this.term;
  }

  #isNeeded(): boolean {
    return this.#isFree() && (!sitting.referee || sitting.silence >= PATIENCE_MS);
  }

  async #standIfNeeded(): Promise<void> {
    if (this.#isConsidering || !this.#isNeeded()) return;
    this.#isConsidering = true;
    // The active GM has the first chance at an empty seat.
    if (!sitting.referee) await pause(game.user.isActiveGM ? QUIET_MS : 2 * QUIET_MS);
    // The silence may be this tab's own.
    await roundTrip();
    this.#isConsidering = false;
    if (!this.#isNeeded()) return;
    this.#writers.delete(sitting.referee?.tab ?? "");
    this.#stand();
  }

  #stand(): void {
    this.#latestTerm = Math.max(Date.now(), this.#latestTerm + 1, termAfter(newestStep()?.step.n ?? 0));
    this.#claim(this.#latestTerm);
  }

  #claim(number: number): void {
    const term = { number, tab: foundry.utils.randomID() };
    this.term = term;
    watchForSleep(true);
    this.duties.beginTerm(term, () => this.#waitForWriters(term));
    this.#announce();
  }

  /** The first round trip makes sure that the claim is out, however slow the line, before the listening starts. */
  async #waitForWriters(term: Term): Promise<void> {
    const isOver = (): boolean => this.term !== term;
    const mayWrite = (user: User): boolean => user.active && user.isGM && game.users.has(user.id ?? "");
    if (!isOver()) await roundTrip();
    if (this.hasRival) await keysLoaded().catch(console.warn);
    if (this.hasRival && lacksKey() && !isOver()) this.#announce();
    await pause(QUIET_MS, isOver);
    await pause(DRAIN_MS, () => isOver() || ![...this.#writers.values()].some(mayWrite));
    if (!isOver()) this.#writers.clear();
  }

  #announce(): void {
    if (this.term)
      broadcast({
        kind: "lead",
        tab: this.term.tab,
        term: this.term.number,
        lacksKey: lacksKey(),
        hasRepairs: this.duties.hasRepairs(),
      });
  }

  /** Gives the term that it has ended. */
  #endTerm(): Term | null {
    const { term } = this;
    this.term = null;
    watchForSleep(false);
    if (term) this.duties.endTerm();
    return term;
  }

  #resign(): void {
    const tab = this.#endTerm()?.tab;
    if (!tab) return;
    emit({ kind: "draining", tab });
    this.duties.enqueue(() => emit({ kind: "gone", tab }));
  }

  /** The server may take a minute to notice, so the others are told as soon as the socket is back. */
  #loseSocket(): void {
    const tab = this.#endTerm()?.tab;
    const sayGone = (): void => {
      game.socket.off("connect", sayGone);
      if (tab) emit({ kind: "gone", tab });
    };
    game.socket.on("connect", sayGone);
  }

  #leave(): void {
    if (this.term) emit({ kind: "gone", tab: this.term.tab });
    if (game.user.isGM) emit({ kind: "closed" });
  }
}
