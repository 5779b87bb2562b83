import { session } from "./state.ts";

/** `game.time`, as far as the server's clock goes. */
export class GameTime {
  #offset: number;

  constructor(serverTime: number) {
    this.#offset = serverTime - Date.now();
  }

  get serverTime(): number {
    return Date.now() + this.#offset;
  }

  /** One round trip. Like any request, it is never answered if the socket drops meanwhile. */
  async sync(): Promise<this> {
    const sent = Date.now();
    const serverTime = await session.socket._request<number>("time");
    this.#offset = Math.round(serverTime - (sent + Date.now()) / 2);
    return this;
  }
}
