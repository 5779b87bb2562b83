import type { Frame } from "../common/protocol.ts";

/** The transport: socket.io in a browser, a pair of queues in tests. It keeps what is sent while it is down. */
export interface Wire {
  send(text: string): void;
  on(event: "message" | "connect" | "disconnect", listener: (text: string) => void): unknown;
  connect(): void;
  disconnect(): void;
}

type Listener = (...args: never[]) => unknown;

export class GameSocket {
  connected = true;
  readonly #wire: Wire;
  readonly #listeners = new Map<string, Listener[]>();
  readonly #waiting = new Map<number, (answer: Frame) => void>();
  #lastId = 0;

  constructor(wire: Wire) {
    this.#wire = wire;
    wire.on("message", (text) => this.#receive(JSON.parse(text) as Frame));
    wire.on("connect", () => {
      this.connected = true;
      this.#dispatch("connect", []);
    });
    wire.on("disconnect", () => {
      this.connected = false;
      // As with socket.io's acknowledgements, a request that was under way is never answered.
      this.#waiting.clear();
      this.#dispatch("disconnect", ["transport close"]);
    });
  }

  on(event: string, listener: Listener): this {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
    return this;
  }

  off(event: string, listener?: Listener): this {
    this.#listeners.set(event, this.#listeners.get(event)?.filter((other) => listener && other !== listener) ?? []);
    return this;
  }

  connect(): this {
    this.#wire.connect();
    return this;
  }

  disconnect(): this {
    this.#wire.disconnect();
    return this;
  }

  emit(event: string, ...args: unknown[]): this {
    this.#wire.send(JSON.stringify({ event, args }));
    return this;
  }

  /** For the sandbox's own use. `handle` runs as the answer arrives, before any later frame. */
  _request<Answer, Result = Answer>(
    event: string,
    request?: unknown,
    handle?: (answer: Answer) => Result,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.set(++this.#lastId, ({ result, error }) => {
        if (error) return reject(new Error(error));
        try {
          resolve(handle ? handle(result as Answer) : (result as Result));
        } catch (failure) {
          reject(failure);
        }
      });
      this.#wire.send(JSON.stringify({ id: this.#lastId, event, args: [request] }));
    });
  }

  #receive(frame: Frame): void {
    if (frame.event) return this.#dispatch(frame.event, frame.args ?? []);
    const answer = this.#waiting.get(frame.id as number);
    this.#waiting.delete(frame.id as number);
    answer?.(frame);
  }

  #dispatch(event: string, args: unknown[]): void {
    for (const listener of this.#listeners.get(event) ?? []) listener(...(args as never[]));
  }
}
