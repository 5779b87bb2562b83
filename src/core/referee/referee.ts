// The referee's queue. It exists in every tab, and is given work in the one that has been elected.

import { isNewerWorld, migrateWorld } from "../foundry/migrations.ts";
import { Refusal, refuse } from "../rules/refusal.ts";
import { stepMadeBy } from "./cards/card-index.ts";
import { Election, type Term } from "./election/election.ts";
import { mayHaveSlept, roundTrip } from "./election/sleep.ts";
import { runHandler } from "./handlers.ts";
import { Interruption, onDisturbance } from "./interruption.ts";
import { hasDamagedCards, restoreCards } from "./repairs/card-copies.ts";
import { takeOverCards } from "./repairs/former-referees.ts";
import { hasOverwrittenTargets, restoreTargets } from "./repairs/late-effects.ts";
import { broadcast, listen, type RefereeRequest, type Reply } from "./requests/protocol.ts";
import { markRequest, removeRequest, storedRequest, undecidedRequests } from "./requests/stored-requests.ts";
import { takeOverSecrets } from "./secrets/secrets.ts";
import { ledger } from "./steps/ledger.ts";

type Asked = Pick<RefereeRequest, "id" | "command" | "input"> & { user: User; wasStored?: true };
type Confirm = () => void;

/** A step also keeps its request's id, for repeats that come later than this, or reach a later referee. */
const REMEMBERED_REPLIES = 1000;
const RETRY_MS = 5000;
/** A background tab on a slow line always seems to have slept. After this many tries it goes ahead. */
const CAREFUL_TRIES = 3;

function keyOf({ user, id }: Pick<Asked, "user" | "id">): string {
  return `${user.id} ${id}`;
}

function isUndecided({ user, id }: Asked): boolean {
  return undecidedRequests(user).some((stored) => stored.id === id);
}

export class Referee {
  readonly #queue = new foundry.utils.Semaphore(1);
  readonly #election = new Election({
    enqueue: (task) => this.#enqueue(task),
    beginTerm: (term, isClear) => this.#beginTerm(term, isClear),
    endTerm: () => ledger.close(),
    hasRepairs: () => hasDamagedCards() || hasOverwrittenTargets(),
  });
  /** Both hold this term's requests only. */
  #queued = new Set<string>();
  #replies = new Map<string, Reply>();
  #disturbances = 0;
  #willRetry = false;

  start(): void {
    listen((signal, sender) => signal.kind === "request" && this.#receive(signal, sender));
    onDisturbance(() => {
      this.#disturbances++;
      this.#catchUp();
    });
    Hooks.on("updateUser", (_user, changed) => ("role" in changed ? this.#catchUp() : this.#queueStored()));
    Hooks.on("deleteUser", () => this.#catchUp());
    this.#election.start();
  }

  #enqueue(task: () => unknown): void {
    this.#queue.add(task).catch(console.error);
  }

  #beginTerm(term: Term, isClear: () => Promise<void>): void {
    this.#queued = new Set();
    this.#replies = new Map();
    this.#enqueue(async () => {
      await isClear();
      await this.#inOffice(term, async (confirm) => {
        confirm();
        ledger.open(term.number);
        await migrateWorld();
      });
    });
    this.#catchUp();
    this.#enqueue(() => this.#inOffice(term, takeOverSecrets));
    this.#queueStored();
  }

  /**
   * Runs a task while the term lasts, after a round trip if this tab may have missed something. The task calls `confirm`
   * before each write, and is started again if that finds that the tab has slept or been disturbed since.
   */
  async #inOffice(term: Term, task: (confirm: Confirm) => Promise<void>): Promise<void> {
    for (let tries = 1; this.#election.term === term && !isNewerWorld(); tries++) {
      if (mayHaveSlept() || this.#election.hasRival) await roundTrip();
      const disturbances = this.#disturbances;
      const confirm = (): void => {
        const isInDoubt = disturbances !== this.#disturbances || (tries < CAREFUL_TRIES && mayHaveSlept());
        if (this.#election.term !== term || isInDoubt) throw new Interruption();
      };
      try {
        confirm();
        return await task(confirm);
      } catch (error) {
        if (!(error instanceof Interruption)) throw error;
      }
    }
  }

  /** Puts right whatever is half done or has been disturbed, and says whether that succeeded. If not, it tries again soon. */
  async #putInOrder(confirm: Confirm): Promise<boolean> {
    try {
      await restoreCards(confirm);
      await ledger.finish(confirm);
      await restoreTargets(confirm);
      await ledger.chronicle(confirm);
      return true;
    } catch (error) {
      if (error instanceof Interruption) throw error;
      this.#retrySoon();
      return false;
    }
  }

  #retrySoon(): void {
    if (this.#willRetry) return;
    this.#willRetry = true;
    setTimeout(() => {
      this.#willRetry = false;
      this.#catchUp();
      this.#queueStored();
    }, RETRY_MS);
  }

  /** The work that no request asks for. */
  #catchUp(): void {
    const { term } = this.#election;
    if (!term) return;
    this.#enqueue(() =>
      this.#inOffice(term, async (confirm) => {
        if ((await this.#putInOrder(confirm)) && !(await takeOverCards(confirm))) this.#retrySoon();
      }),
    );
  }

  #receive({ tab, id, after, command, input }: RefereeRequest, user: User): void {
    if (tab !== this.#election.term?.tab) return;
    // A user's requests run in order. If the one before was lost, both are sent again.
    const previous = after && keyOf({ user, id: after });
    if (previous && !this.#queued.has(previous) && !this.#replies.has(previous)) return;
    broadcast({ kind: "received", tab });
    this.#take({ user, id, command, input });
  }

  #queueStored(): void {
    if (!this.#election.term) return;
    const stored = game.users.contents.flatMap((user) => undecidedRequests(user).map((entry) => ({ ...entry, user })));
    for (const asked of stored.sort((a, b) => a.at - b.at)) this.#take({ ...asked, wasStored: true });
  }

  #take(asked: Asked): void {
    const { term } = this.#election;
    const queued = this.#queued;
    if (!term || queued.has(keyOf(asked))) return;
    queued.add(keyOf(asked));
    this.#enqueue(() =>
      this.#inOffice(term, (confirm) => this.#answer(term, asked, confirm)).finally(() => queued.delete(keyOf(asked))),
    );
  }

  async #answer(term: Term, asked: Asked, confirm: Confirm): Promise<void> {
    // The last referee may have decided it while this one waited to begin.
    if (asked.wasStored && !isUndecided(asked)) return;
    const isInOrder = await this.#putInOrder(confirm);
    // A request that has waited for a GM can wait for the server too.
    if (!isInOrder && storedRequest(asked.user, asked.id)) return;
    const replies = this.#replies;
    const reply = replies.get(keyOf(asked)) ?? (await this.#decide(term, asked, isInOrder, confirm));
    // The sender now follows the next referee, and has asked there.
    if (this.#election.term !== term) return;
    ledger.noteDecision();
    replies.set(keyOf(asked), reply);
    if (replies.size > REMEMBERED_REPLIES) replies.delete(replies.keys().next().value ?? "");
    broadcast(reply);
    if (reply.refusal?.reason === "unfinished") this.#retrySoon();
    await ledger.chronicle(confirm);
    await this.#settleStored(asked, reply, confirm);
  }

  async #decide({ tab }: Term, asked: Asked, isInOrder: boolean, confirm: Confirm): Promise<Reply> {
    const { id, user, command, input } = asked;
    try {
      const made = stepMadeBy(user.id ?? "", id)?.card;
      if (!isInOrder) refuse(made ? "unfinished" : "blocked");
      const beforeWrite = (): void => {
        confirm();
        ledger.noteDecision();
      };
      const result = made ?? (await runHandler(command, input, { id, user, confirm: beforeWrite }));
      return { kind: "reply", tab, id, result };
    } catch (error) {
      if (error instanceof Interruption) throw error;
      // A refusal is final, so it must rest on all that has happened.
      confirm();
      if (!(error instanceof Refusal)) console.warn(error);
      const { reason, details } = error instanceof Refusal ? error : new Refusal("writeFailed");
      return { kind: "reply", tab, id, refusal: { reason, details } };
    }
  }

  /** The sender of a stored request may be away, and a later referee must not run it again. */
  async #settleStored(asked: Asked, { refusal }: Reply, confirm: Confirm): Promise<void> {
    const { user, id } = asked;
    if (!isUndecided(asked)) return;
    confirm();
    const wasRefused = refusal && refusal.reason !== "unfinished";
    await (wasRefused ? markRequest(user, id, { refusal }) : removeRequest(user, id)).catch(console.warn);
    if (isUndecided(asked)) this.#retrySoon();
  }
}
