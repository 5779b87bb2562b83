// `activeGM` names a user, who may have several tabs. This file settles which tab referees.

import { notify, t } from "../foundry/i18n.ts";
import { sleep } from "../foundry/timers.ts";
import { emit, type Signal } from "./protocol.ts";

/** How long a tab listens for an objection, or for an answer to `who`. */
const QUIET_MS = 1000;
/** How long a new referee waits for an old one, which may be lagging rather than gone, to finish its step. */
const DRAIN_MS = 10_000;

export interface Duties {
  /** Runs a task after all that this tab has already queued. */
  enqueue(task: () => unknown): void;
  /** Runs before a new referee's first request. */
  takeOver(): Promise<void>;
  refereeChanged(): void;
}

export class Election {
  readonly tab = foundry.utils.randomID();
  /** The tab that requests go to. */
  referee: string | null = null;
  /** A tab that has lost its socket has missed updates, so it referees nothing until it is reloaded. */
  stale = false;

  readonly #since = Date.now();
  /** The other tabs that may still be writing, and their users. */
  readonly #writers = new Map<string, User>();
  #claim: { won: boolean } | null = null;
  #leadsHeard = 0;

  constructor(private readonly duties: Duties) {}

  get leading(): boolean {
    return this.#claim?.won ?? false;
  }

  start(): void {
    game.socket.on("disconnect", () => this.#loseSocket());
    game.socket.on("connect", () => this.probe());
    window.addEventListener("pagehide", () => this.#claim && this.#leave());
    Hooks.on("userConnected", (user, connected) => {
      for (const [tab, owner] of this.#writers) if (!connected && owner.id === user.id) this.#lose(tab);
    });
    if (game.users.activeGM?.id === game.user.id) this.#stand();
    else this.probe();
  }

  /** Asks who referees. If nobody answers, a GM's tab steps in. */
  probe(): void {
    emit({ kind: "who" });
    void this.#standIfSilent();
  }

  hear(signal: Signal, sender: User): void {
    switch (signal.kind) {
      case "who":
        return this.#claim ? this.#announce() : void this.#standIfSilent();
      case "lead":
        this.#leadsHeard++;
        this.#writers.set(signal.tab, sender);
        if (this.#claim && this.#outranks(signal, sender)) return this.#announce();
        this.#resign();
        return this.#follow(signal.tab);
      case "draining":
        return void this.#writers.set(signal.tab, sender);
      case "gone":
        this.#lose(signal.tab);
    }
  }

  /** The active GM comes before other GMs, and then the newest tab. */
  #outranks(rival: { tab: string; since: number }, user: User): boolean {
    const active = game.users.activeGM?.id;
    const byUser = Number(game.user.id === active) - Number(user.id === active);
    return (byUser || this.#since - rival.since || (this.tab > rival.tab ? 1 : -1)) > 0;
  }

  async #standIfSilent(): Promise<void> {
    if (!game.user.isGM) return;
    const heard = this.#leadsHeard;
    await sleep(game.users.activeGM?.id === game.user.id ? QUIET_MS : 2 * QUIET_MS);
    if (heard === this.#leadsHeard) this.#stand();
  }

  /** Requests come to this tab at once, and wait in its queue until the old referee has drained. */
  #stand(): void {
    if (this.#claim || this.stale || !game.user.isGM) return;
    const claim = { won: false };
    this.#claim = claim;
    this.#announce();
    this.duties.enqueue(async () => {
      let waited = 0;
      do await sleep(QUIET_MS);
      while (this.#writers.size && this.#claim === claim && (waited += QUIET_MS) < DRAIN_MS);
      if (this.#claim !== claim) return;
      this.#writers.clear();
      claim.won = true;
      await this.duties.takeOver();
    });
    this.#follow(this.tab);
  }

  #announce(): void {
    emit({ kind: "lead", tab: this.tab, since: this.#since });
  }

  #resign(): void {
    if (!this.#claim) return;
    this.#claim = null;
    emit({ kind: "draining", tab: this.tab });
    this.duties.enqueue(() => this.#claim ?? this.#leave());
  }

  #leave(): void {
    emit({ kind: "gone", tab: this.tab });
  }

  #follow(referee: string | null): void {
    const changed = referee !== this.referee;
    this.referee = referee;
    if (changed) this.duties.refereeChanged();
  }

  #lose(tab: string): void {
    this.#writers.delete(tab);
    if (tab !== this.referee) return;
    this.#follow(null);
    this.probe();
  }

  #loseSocket(): void {
    if (!this.stale) notify("warn", t(game.user.isGM ? "Referee.stale" : "Referee.missed"), true);
    this.stale = true;
    this.#claim = null;
    this.#follow(null);
  }
}
