/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- naming a fixture starts it */
import { test as base, type BrowserContext, expect, type Page } from "@playwright/test";
import type { Generation } from "../../sandbox/common/protocol.ts";
import { readyTable } from "../../sandbox/server/ready-table.ts";
import { serve } from "../../sandbox/server/serve.ts";
import { DIST, loadSystem } from "../../sandbox/server/system.ts";
import { createWorld, type WorldData } from "../../sandbox/server/world.ts";
import { emptyWorld } from "./foundry-setup.ts";
import { type Chat, join, presetClient, ready } from "./join.ts";

export { expect, ready };

export interface SandboxOptions {
  generation: Generation;
  latency: number;
  world: Partial<WorldData> | "ready";
  privacy: boolean;
  system: string;
}

interface SeatOptions {
  lang?: string;
  theme?: "light" | "dark";
  /** "open", the default, expands the sidebar as a person would. "collapsed" leaves it as Foundry starts. */
  chat?: Chat;
  /** When the stage opens by itself. Unless this says otherwise, a seat with the chat open plays in the chat alone. */
  stage?: "all" | "mine" | "never";
  /** Anything else for Playwright's `newContext`, such as `viewport` or `reducedMotion`. */
  context?: object;
}

interface Fixtures {
  /** `writes` is undefined on a real Foundry, which does not count them. */
  server: { url: string; writes(): number | undefined };
  /** Console errors and uncaught exceptions of every seat. A test that expects one takes it out. */
  errors: string[];
  seat(name: string, options?: SeatOptions): Promise<Page>;
}

export const test = base.extend<SandboxOptions & Fixtures>({
  generation: [14, { option: true }],
  latency: [0, { option: true }],
  world: [{}, { option: true }],
  privacy: [true, { option: true }],
  system: [DIST, { option: true }],

  server: async ({ browser, generation, latency, world, privacy, system: folder }, use, info) => {
    if (process.env.FOUNDRY_URL) {
      info.skip(
        world === "ready" || Object.keys(world).length > 0 || !privacy,
        "It needs a world that only the sandbox can make.",
      );
      await use({ url: process.env.FOUNDRY_URL, writes: () => undefined });
      return emptyWorld(browser);
    }
    const system = await loadSystem(folder);
    const data = world === "ready" ? readyTable(system) : createWorld(world);
    const sandbox = await serve({ system, world: data, generation, latency, privacy, port: 0 });
    await use({ url: `http://vtt.test:${sandbox.port}`, writes: () => sandbox.host.writes });
    await sandbox.close();
  },

  errors: async ({ server: _server }, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors, "console errors").toEqual([]);
  },

  seat: async ({ browser, server, errors, viewport }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (name, { lang = "en", theme = "dark", chat, stage, context: extra } = {}) => {
      const context = await browser.newContext({ baseURL: server.url, viewport, ...extra });
      contexts.push(context);
      context.on(
        "console",
        (line) => void (line.type() === "error" && errors.push(`${name}: ${line.text()} ${line.location().url}`)),
      );
      context.on("weberror", (failure) => errors.push(`${name}: ${failure.error().stack}`));
      await presetClient(context, lang, theme);
      const opens = stage ?? (chat === "collapsed" ? "all" : "never");
      await context.addInitScript((choice) => {
        if (location.protocol.startsWith("http")) localStorage["soglia.stage"] ??= JSON.stringify(choice);
      }, opens);
      const page = await context.newPage();
      await join(page, server.url, name, chat);
      return page;
    });
    for (const context of contexts) await context.close();
  },
});
