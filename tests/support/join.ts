// Taking a seat, in the sandbox and in a real Foundry alike.
import type { BrowserContext, Page } from "@playwright/test";

declare const foundry: any, ui: any;

/** Client settings that Foundry reads from the browser's storage. */
export async function presetClient(context: BrowserContext, language = "en", theme = "dark"): Promise<void> {
  const settings = { language, noCanvas: true, uiConfig: { colorScheme: { applications: theme, interface: theme } } };
  await context.addInitScript((initial) => {
    if (!location.protocol.startsWith("http")) return;
    for (const [key, value] of Object.entries(initial)) localStorage[`core.${key}`] ??= JSON.stringify(value);
  }, settings);
}

export type Chat = "open" | "collapsed";

const collapsed = new WeakSet<Page>();

/** Waits for `game.ready`, as after `page.reload()`, and opens the chat unless the seat keeps it collapsed. */
export async function ready(page: Page): Promise<void> {
  await page.waitForFunction(() => (globalThis as any).game?.ready);
  await page.evaluate((expands) => {
    if (expands) ui.sidebar.expand();
    // Foundry asks a player who has no character to pick one.
    for (const app of foundry.applications.instances.values())
      if (app.options.document?.documentName === "User") void app.close();
  }, !collapsed.has(page));
}

/** `url` may end in a route prefix. */
export async function join(page: Page, url: string, name: string, chat: Chat = "open"): Promise<void> {
  if (chat === "collapsed") collapsed.add(page);
  await page.goto(`${url.replace(/(\/(join|game))?\/?$/, "")}/join`);
  // Foundry has a list of users up to 14.365, and a text field after that.
  const field = page.locator('select[name="userid"], input[name="username"]');
  if ((await field.getAttribute("name")) === "userid") await field.selectOption({ label: name });
  else await field.fill(name);
  await page.locator('button[name="join"]').click();
  await ready(page);
}
