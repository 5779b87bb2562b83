import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { type Sandbox, serve } from "../sandbox/server/serve.ts";
import { DIST, loadSystem } from "../sandbox/server/system.ts";
import { createWorld } from "../sandbox/server/world.ts";
import { join, ready } from "../tests/support/join.ts";
import { installProbe } from "./probe.ts";
import { CLOSE_WINDOWS, END_CARDS, PRELUDE } from "./scripts.ts";
import { fillLog, populate, type Size } from "./world.ts";

const USERS = { gm: "Gamemaster", player: "Player 1", watcher: "Player 2" };
export type Seat = keyof typeof USERS;

const QUIET_MS = 80;

/** Runs a script as a Foundry macro would, after the shorthands of `PRELUDE`. */
export function macro<Result = unknown>(page: Page, script: string): Promise<Result> {
  return page.evaluate(`(async () => { ${PRELUDE}; ${script} })()`);
}

async function takeSeat(browser: Browser, { port }: Sandbox, name: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => console.error(`${name}: ${error.stack}`));
  // tsx wraps the functions that it compiles in this helper, which the page lacks.
  await page.addInitScript("globalThis.__name = (named) => named");
  await join(page, `http://vtt.test:${port}`, name);
  await page.evaluate(installProbe);
  page.setDefaultTimeout(10_000);
  return page;
}

/** A sandbox with a GM and two players, each in a browser context of their own, with the chat open. */
export class Table {
  private constructor(
    private readonly sandbox: Sandbox,
    readonly seats: Record<Seat, Page>,
  ) {}

  static async open(browser: Browser, size: Size): Promise<Table> {
    const world = createWorld();
    const sandbox = await serve({ system: await loadSystem(DIST), world, generation: 14, port: 0 });
    const seat = (name: string) => takeSeat(browser, sandbox, name);
    const builder = await seat(USERS.gm);
    await macro(builder, populate(size));
    await builder.close();
    fillLog(world, size);
    const [gm, player, watcher] = await Promise.all([seat(USERS.gm), seat(USERS.player), seat(USERS.watcher)]);
    return new Table(sandbox, { gm, player, watcher });
  }

  get writes(): number {
    return this.sandbox.host.writes;
  }

  /** Runs a script in every seat. */
  all<Result>(script: string): Promise<Result[]> {
    return Promise.all(Object.values(this.seats).map((page) => macro<Result>(page, script)));
  }

  /** The line is slow only while a step is measured, so that setting the scene takes little time. */
  async withLatency<Result>(latency: number, measure: () => Promise<Result>): Promise<Result> {
    this.sandbox.network.latency = latency;
    return measure().finally(() => (this.sandbox.network.latency = 0));
  }

  /** Waits until nothing has been written for a while, and every seat has painted. */
  async rest(): Promise<void> {
    for (let writes = -1; writes !== this.writes; await sleep(QUIET_MS + this.sandbox.network.latency))
      writes = this.writes;
    await this.all("await probe.painted()");
  }

  /** Brings back a seat that has left the game. */
  async returnTo(page: Page, address: string): Promise<void> {
    await page.goto(address);
    await ready(page);
    await page.evaluate(installProbe);
  }

  async tidy(): Promise<void> {
    await macro(this.seats.gm, END_CARDS);
    await this.all(CLOSE_WINDOWS);
  }

  async close(): Promise<void> {
    for (const page of Object.values(this.seats)) await page.close();
    await this.sandbox.close();
  }
}
