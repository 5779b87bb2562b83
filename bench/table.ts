import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { type Sandbox, serve } from "../sandbox/server/serve.ts";
import { DIST, loadSystem } from "../sandbox/server/system.ts";
import { createWorld } from "../sandbox/server/world.ts";
import { installProbe } from "./probe.ts";
import { PRELUDE, populate, type Size } from "./world.ts";

const USERS = { gm: "Gamemaster", player: "Player 1", watcher: "Player 2" };
export type Seat = keyof typeof USERS;

/** Runs a script as a Foundry macro would, after the shorthands of `PRELUDE`. */
export function macro<Result = unknown>(page: Page, script: string): Promise<Result> {
  return page.evaluate(`(async () => { ${PRELUDE}; ${script} })()`);
}

/** A sandbox with a GM and two players, each in a browser context of their own. */
export class Table {
  private constructor(
    private readonly sandbox: Sandbox,
    readonly seats: Record<Seat, Page>,
    readonly latency: number,
  ) {}

  static async open(browser: Browser, size: Size, latency: number): Promise<Table> {
    const sandbox = await serve({
      system: await loadSystem(DIST),
      world: createWorld({}),
      generation: 14,
      latency,
      port: 0,
    });
    const join = async (name: string): Promise<Page> => {
      const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
      page.on("pageerror", (error) => console.error(`${name}: ${error.stack}`));
      // tsx wraps the functions that it compiles in this helper, which the page lacks.
      await page.addInitScript("globalThis.__name = (named) => named");
      await page.goto(`http://vtt.test:${sandbox.port}/game?user=${name}`);
      await page.waitForFunction("globalThis.game?.ready");
      return page;
    };
    const builder = await join(USERS.gm);
    await macro(builder, populate(size));
    await builder.close();
    const seats = { gm: await join(USERS.gm), player: await join(USERS.player), watcher: await join(USERS.watcher) };
    for (const page of Object.values(seats)) await page.evaluate(installProbe);
    return new Table(sandbox, seats, latency);
  }

  get writes(): number {
    return this.sandbox.host.writes;
  }

  /** Evaluates an expression in every seat. */
  all<Result>(expression: string): Promise<Result[]> {
    return Promise.all(Object.values(this.seats).map((page) => page.evaluate<Result>(expression)));
  }

  /** Waits until nothing has been written for a while, and the last animation is over. */
  async rest(): Promise<void> {
    for (let writes = -1; writes !== this.writes; await sleep(300 + this.latency)) writes = this.writes;
  }

  async close(): Promise<void> {
    for (const page of Object.values(this.seats)) await page.close();
    await this.sandbox.close();
  }
}
