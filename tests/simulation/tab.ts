import type { Client } from "../support/table.ts";

/** The refusals that leave open whether the move was made. Any other promises that nothing changed. */
const UNSURE = ["noAnswer", "reload"];

export interface Asked {
  user: string;
  /** The card that it moves, or "" if it makes one. */
  card: string;
  /** The type of the step that it should leave in the log, or "" for none. */
  type: string;
  outcome: "waiting" | "made" | "refused" | "unsure";
  reason?: string;
}

/** A user's tab, and what it has been told of each request. */
export class Tab {
  /** When the page was ready, by its own clock. Undefined while it loads. */
  readySince: number | undefined;
  /** It has lost its socket since it was loaded. */
  stale = false;
  readonly asked: Asked[] = [];
  /** Failures that are not refusals. */
  readonly surprises: string[] = [];

  constructor(readonly client: Client) {
    this.#greet();
  }

  get game(): any {
    return this.client.game;
  }

  get isGM(): boolean {
    return !this.client.userId.startsWith("player");
  }

  get isOpen(): boolean {
    return this.readySince !== undefined && !this.client.closed;
  }

  get waiting(): Asked[] {
    return this.asked.filter(({ outcome }) => outcome === "waiting");
  }

  /** `silent` is for Foundry's own buttons, which show a refusal and resolve all the same. */
  ask(type: string, request: () => Promise<unknown>, { card = "", silent = false } = {}): void {
    const asked: Asked = { user: this.client.userId, card, type, outcome: "waiting" };
    this.asked.push(asked);
    request().then(
      () => (asked.outcome = silent ? "unsure" : "made"),
      ({ cause, message, stack }) => {
        if (!cause || message.includes("SOGLIA.")) this.surprises.push(stack);
        asked.reason = cause;
        // A tab that has missed updates may not find the card that it has just asked for.
        const unsure = UNSURE.includes(cause) || (this.stale && cause === "cardGone");
        asked.outcome = unsure ? "unsure" : cause === "unfinished" ? "made" : "refused";
      },
    );
  }

  move(message: any, move: { type: string; [detail: string]: unknown }): void {
    this.ask(move.type, () => this.game.soglia.move(message, move), { card: message.id });
  }

  /** An edit through Foundry itself, which the server is free to refuse. */
  edit(write: Promise<unknown>): void {
    write.catch(() => undefined);
  }

  /** Whatever the closed page was waiting for is never answered. */
  reload(): void {
    for (const asked of this.waiting) asked.outcome = "unsure";
    [this.readySince, this.stale] = [undefined, false];
    const loading = this.client.reload();
    const { window } = this.client;
    void loading.then(() => this.client.window === window && this.#greet());
  }

  #greet(): void {
    const { window, document } = this.client;
    this.readySince = window.Date.now();
    // Redrawing the bar in every tab would take much of the time, so it stays only beside a drawn sidebar.
    if (!document.getElementById("sidebar")) window.setTimeout(() => document.getElementById("soglia-bar")?.remove());
  }
}
