// What every tab knows of the referee: which tab it is, and whether it answers.

import { tableChanged } from "../../foundry/watch.ts";
import { broadcast, emit, type Lead, listen, type Signal } from "../requests/protocol.ts";

/** After this long without an answer, users are told whom they wait for. */
const SILENT_MS = 2500;

class Sitting {
  /** The last tab that has claimed to referee, unless it has left. */
  referee: { tab: string; term: number; user: User } | null = null;
  /** This tab has lost its socket and missed updates, so it referees nothing until it is reloaded. */
  isStale = false;
  /** The GMs who have a tab in that state. */
  readonly staleGMs = new Set<User>();
  /** A question to the referee has gone unanswered for a while. */
  isSilent = false;

  readonly #replacedTerms = new Set<number>();
  #askedAt: number | null = null;
  readonly #onChange: (() => void)[] = [];

  /** For how many milliseconds a question has gone unanswered. */
  get silence(): number {
    return this.#askedAt === null ? 0 : Date.now() - this.#askedAt;
  }

  /** There is no referee, and a GM who could be one must reload first. */
  get awaitsReload(): boolean {
    return !this.referee && (this.staleGMs.size > 0 || (this.isStale && game.user.isGM));
  }

  /** Calls back when another tab becomes the referee, or none. */
  onChange(listener: () => void): void {
    this.#onChange.push(listener);
  }

  start(): void {
    listen((signal, sender) => this.#hear(signal, sender));
    game.socket.on("disconnect", () => {
      this.isStale = true;
      this.#follow(null);
    });
    game.socket.on("connect", () => {
      broadcast({ kind: "who" });
      tableChanged();
    });
    Hooks.on("userConnected", (user, connected) => void (connected || this.#lose(user)));
    Hooks.on("updateUser", (user) => void (user.isGM || this.#lose(user)));
    Hooks.on("deleteUser", (user) => this.#lose(user));
  }

  #hear(signal: Signal, sender: User): void {
    switch (signal.kind) {
      case "who":
        if (this.isStale && game.user.isGM) emit({ kind: "stale" });
        return this.#expectAnswer();
      case "request":
        return this.#expectAnswer();
      case "lead":
        return this.#hearClaim(signal, sender);
      case "received":
      case "reply":
        if (signal.tab === this.referee?.tab) this.#answered();
        return;
      case "gone":
        if (signal.tab === this.referee?.tab) this.#follow(null);
        return;
      case "stale":
        if (!this.staleGMs.has(sender)) tableChanged();
        this.staleGMs.add(sender);
    }
  }

  /** A referee on a stalled line repeats its claim long after it has been replaced, and that changes nothing. */
  #hearClaim({ tab, term }: Lead, user: User): void {
    const current = this.referee;
    if (current && term < current.term && this.#replacedTerms.has(term)) return;
    if (current && term > current.term) this.#replacedTerms.add(current.term);
    this.staleGMs.delete(user);
    this.#answered();
    if (tab !== current?.tab) this.#follow({ tab, term, user });
  }

  #expectAnswer(): void {
    if (!game.users.activeGM) return this.#answered();
    this.#askedAt ??= Date.now();
    this.#showSilence();
  }

  #answered(): void {
    this.#askedAt = null;
    this.#showSilence();
  }

  #showSilence(): void {
    const isSilent = this.silence >= SILENT_MS;
    if (isSilent !== this.isSilent) tableChanged();
    this.isSilent = isSilent;
  }

  #lose(user: User): void {
    this.staleGMs.delete(user);
    if (user !== this.referee?.user) return;
    this.#answered();
    this.#follow(null);
  }

  #follow(referee: Sitting["referee"]): void {
    this.referee = referee;
    tableChanged();
    for (const listener of this.#onChange) listener();
  }
}

export const sitting = new Sitting();
