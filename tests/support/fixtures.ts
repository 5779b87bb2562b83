/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- parameters are there for subclasses */
import { test as base, type BrowserContext, expect, type Page } from "@playwright/test";
import type { Generation } from "../../sandbox/common/protocol.ts";
import { readyTable } from "../../sandbox/server/ready-table.ts";
import { serve } from "../../sandbox/server/serve.ts";
import { DIST, loadSystem } from "../../sandbox/server/system.ts";
import { createWorld, type WorldData } from "../../sandbox/server/world.ts";

export { expect };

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

async function join(page: Page, name: string): Promise<void> {
  await page.goto("/join");
  // Foundry has a list of users up to 14.365, and a text field after that.
  const field = page.locator('select[name="userid"], input[name="username"]');
  if ((await field.getAttribute("name")) === "userid") await field.selectOption({ label: name });
  else await field.fill(name);
  await page.locator('button[name="join"]').click();
  await ready(page);
}

/** Waits for `game.ready`, as after `page.reload()`. */
export async function ready(page: Page): Promise<void> {
  await page.waitForFunction(() => (globalThis as any).game?.ready);
}

export const test = base.extend<SandboxOptions & Fixtures>({
  generation: [14, { option: true }],
  latency: [0, { option: true }],
  world: [{}, { option: true }],
  privacy: [true, { option: true }],
  system: [DIST, { option: true }],

  server: async ({ generation, latency, world, privacy, system: folder }, use) => {
    if (process.env.FOUNDRY_URL) return use({ url: process.env.FOUNDRY_URL, writes: () => undefined });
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
    await use(async (name, { lang = "en", theme = "dark", context: extra } = {}) => {
      const context = await browser.newContext({ baseURL: server.url, viewport, ...extra });
      contexts.push(context);
      context.on(
        "console",
        (line) => void (line.type() === "error" && errors.push(`${name}: ${line.text()} ${line.location().url}`)),
      );
      context.on("weberror", (failure) => errors.push(`${name}: ${failure.error().stack}`));
      const settings = {
        language: lang,
        noCanvas: true,
        uiConfig: { colorScheme: { applications: theme, interface: theme } },
      };
      await context.addInitScript((initial) => {
        if (!location.protocol.startsWith("http")) return;
        for (const [key, value] of Object.entries(initial)) localStorage[`core.${key}`] ??= JSON.stringify(value);
      }, settings);
      const page = await context.newPage();
      await join(page, name);
      return page;
    });
    for (const context of contexts) await context.close();
  },
});
