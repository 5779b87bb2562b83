import { isNewerWorld, migrateWorld } from "../foundry/migrations.ts";
import { Refusal, refuse } from "../rules/refusal.ts";
import { guardKeyFolder } from "../seal/keys.ts";
import { stepMadeBy } from "./card-index.ts";
import { Election } from "./election.ts";
import { hasLanded, Ledger } from "./ledger.ts";
import { emit, listen, type RefereeRequest, type Reply } from "./protocol.ts";

/** A request as its command sees it. */
export interface Call {
  id: string;
  user: User;
  ledger: Ledger;
  /** Call just before a write: it stops a tab that is no longer the referee. */
  confirm(): void;
}

export type Handler = (input: unknown, call: Call) => Promise<string | undefined>;

export const HANDLERS = new Map<string, Handler>();

/** Replies kept for repeats. A step also keeps its request's id, for repeats that reach a later referee. */
const REMEMBERED = 200;
const RETRY_MS = 5000;

/** Runs in every tab. In the elected one it also takes requests, one at a time. */
export class Referee {
  readonly election: Election;
  readonly #queue = new foundry.utils.Semaphore(1);
  readonly #ledger = new Ledger(() => !this.election.stale);
  readonly #replies = new Map<string, Reply>();
  #retry?: number;

  /** `heard` is given each reply, and null when the referee changes. */
  constructor(private readonly heard: (reply: Reply | null) => void) {
    this.election = new Election({
      enqueue: (task) => this.#enqueue(task),
      takeOver: () => this.#takeOver(),
      refereeChanged: () => heard(null),
    });
  }

  start(): void {
    listen((signal, sender) => {
      if (signal.kind === "request") this.#receive(signal, sender);
      else if (signal.kind === "reply") this.heard(signal);
      else this.election.hear(signal, sender);
    });
    this.election.start();
  }

  /** The socket has no echo, so the referee's own requests go straight to its queue. */
  send(request: RefereeRequest): void {
    if (request.tab === this.election.tab) this.#receive(request, game.user);
    else emit(request);
  }

  #enqueue(task: () => unknown): void {
    this.#queue.add(task).catch(console.error);
  }

  async #takeOver(): Promise<void> {
    this.#ledger.recover();
    await migrateWorld();
    await this.#catchUp();
    void guardKeyFolder();
  }

  /** Finishes the newest step, and keeps trying while a write is refused. */
  async #catchUp(): Promise<void> {
    if (!this.election.leading || isNewerWorld()) return;
    clearTimeout(this.#retry);
    try {
      await this.#ledger.finish();
      await this.#ledger.chronicle();
    } catch {
      this.#retry = window.setTimeout(() => this.#enqueue(() => this.#catchUp()), RETRY_MS);
    }
  }

  #receive(request: RefereeRequest, user: User): void {
    if (request.tab !== this.election.tab) return;
    this.#enqueue(async () => {
      // A request that goes unanswered is sent again, to the next referee.
      if (!this.election.leading) return;
      const key = `${user.id} ${request.id}`;
      const reply = this.#replies.get(key) ?? (await this.#run(request, user));
      if (reply.refusal && !this.election.leading) return;
      this.#replies.set(key, reply);
      if (this.#replies.size > REMEMBERED) this.#replies.delete(this.#replies.keys().next().value ?? "");
      emit(reply);
      this.heard(reply);
      await this.#catchUp();
    });
  }

  async #run({ tab, id, command, input }: RefereeRequest, user: User): Promise<Reply> {
    const confirm = (): void => void (this.election.leading || refuse("noAnswer"));
    try {
      if (isNewerWorld()) refuse("newerWorld");
      // A new card takes the id of the request that made it, and a step records it.
      const made = stepMadeBy(user.id ?? "", id)?.card ?? game.messages.get(id)?.id;
      await this.#ledger.finish().catch(() => refuse(made ? "unfinished" : "blocked"));
      const handler = HANDLERS.get(command) ?? refuse("invalid", { field: "command" });
      const result = made ?? (await handler(input, { id, user, ledger: this.#ledger, confirm }));
      return { kind: "reply", tab, id, result, stepped: hasLanded(result, id) };
    } catch (error) {
      if (!(error instanceof Refusal)) console.warn(error);
      const { reason, details } = error instanceof Refusal ? error : new Refusal("writeFailed");
      return { kind: "reply", tab, id, refusal: { reason, details } };
    }
  }
}
