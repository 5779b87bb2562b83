import type { Client } from "../support/table.ts";

/** These say that the move was made, although the caller gets no card. Any other refusal promises that it never will be. */
const MADE = ["unfinished", "madeUnseen"];

export interface Asked {
  user: string;
  /** The card that it moves, or "" if it makes one. */
  card: string;
  /** The type of the step that it should leave in the log, or "" for none. */
  type: string;
  /** "unsure" is the simulation's own doubt: the page was closed, or the button does not tell its caller. */
  outcome: "waiting" | "made" | "refused" | "unsure";
  reason?: string;
}

/** A user's tab, and what it has been told of each request. */
export class Tab {
  /** It has lost its socket since it was loaded. */
  stale = false;
  frozen = false;
  readonly asked: Asked[] = [];
  /** Failures that are not refusals. */
  readonly surprises: string[] = [];
  #isReady = false;

  constructor(
    readonly client: Client,
    readonly name: string,
  ) {
    this.#greet();
  }

  get game(): any {
    return this.client.game;
  }

  get mayBeGM(): boolean {
    return !this.client.userId.startsWith("player");
  }

  get isGM(): boolean {
    return this.game.user.isGM;
  }

  get isAwake(): boolean {
    return this.#isReady && !this.client.closed && !this.frozen;
  }

  get waiting(): Asked[] {
    return this.asked.filter(({ outcome }) => outcome === "waiting");
  }

  /** The ids of this user's stored requests that are still undecided. */
  get stored(): string[] {
    const entries = Object.entries<any>(this.game.user.flags.soglia?.requests ?? {});
    return entries.filter(([, entry]) => entry?.moment && !entry.refusal).map(([id]) => id);
  }

  /** `silent` is for buttons, which show a refusal and resolve all the same. */
  ask(type: string, request: () => Promise<unknown>, { card = "", silent = false } = {}): void {
    // A second try of a request that waits gets the answer to the first.
    const mayJoin = this.stored.length > 0 || this.waiting.some((other) => other.type === type && other.card === card);
    const asked: Asked = { user: this.client.userId, card, type, outcome: "waiting" };
    const made = silent || mayJoin ? "unsure" : "made";
    this.asked.push(asked);
    request().then(
      () => (asked.outcome = made),
      ({ cause, message, stack }) => {
        if (!cause || message.includes("SOGLIA.")) this.surprises.push(stack);
        asked.reason = cause;
        asked.outcome = MADE.includes(cause) ? made : "refused";
      },
    );
  }

  move(message: any, move: { type: string; [detail: string]: unknown }): void {
    this.ask(move.type, () => this.game.soglia.move(message, move), { card: message.id });
  }

  /** A chat command, which waits in the user's flags if no referee takes it. */
  command(type: string, line: string, actor: any): void {
    this.ask(type, () => this.game.soglia.command(line, actor.uuid), { silent: true });
  }

  /** What the Withdraw button writes. The bar itself is not drawn here. */
  withdraw(id: string): void {
    this.edit(this.game.user.setFlag("soglia", `requests.${id}.withdrawn`, true));
  }

  /** An edit through Foundry itself, which the server is free to refuse. */
  edit(write: Promise<unknown>): void {
    write.catch(() => undefined);
  }

  /** Whatever the closed page was waiting for is never answered. */
  reload(): void {
    for (const asked of this.waiting) asked.outcome = "unsure";
    [this.#isReady, this.stale] = [false, false];
    const loading = this.client.reload();
    const { window } = this.client;
    void loading.then(() => this.client.window === window && this.#greet());
  }

  #greet(): void {
    const { window, document } = this.client;
    this.#isReady = true;
    // Redrawing the bar in every tab would take much of the time, so it stays only beside a drawn sidebar.
    if (!document.getElementById("sidebar"))
      window.setTimeout(() => window.foundry.applications.instances.get("soglia-bar")?.close({ animate: false }));
  }
}
