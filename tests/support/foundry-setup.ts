// Playwright's global setup when FOUNDRY_URL is set. Nothing is deleted in a world that it has not found empty.
import { type Browser, chromium, type FullConfig, type Page } from "@playwright/test";
import { join, presetClient } from "./join.ts";
import { reset, survey, USERS } from "./throwaway.ts";

async function asGM<T>(browser: Browser, task: (page: Page) => Promise<T>): Promise<T> {
  const url = process.env.FOUNDRY_URL ?? "";
  const context = await browser.newContext({ viewport: { width: 1400, height: 900 } });
  try {
    await presetClient(context);
    const page = await context.newPage();
    await join(page, url, "Gamemaster").catch((cause) => {
      throw new Error(`Could not join ${url}. Is a world running there, with a Gamemaster who has no password?`, {
        cause,
      });
    });
    return await task(page);
  } finally {
    await context.close();
  }
}

/** Runs after each scenario. */
export function emptyWorld(browser: Browser, users: Record<string, number> = USERS): Promise<void> {
  return asGM(browser, (page) => page.evaluate(reset, { world: process.env.SOGLIA_CHECKED_WORLD ?? "", users }));
}

export default async function claimWorld({ projects }: FullConfig) {
  const withBrowser = async <T>(task: (browser: Browser) => Promise<T>) => {
    const browser = await chromium.launch(projects[0]?.use.launchOptions);
    return task(browser).finally(() => browser.close());
  };
  const found = await withBrowser((browser) =>
    asGM(browser, async (page) => {
      const { world, system, content, users } = await page.evaluate(survey, Object.keys(USERS));
      const holds = system === "soglia" ? content.join(", ") : `a game of ${system}`;
      if (holds)
        throw new Error(`Refusing to test in "${world}", which holds ${holds}. Launch a new, empty Soglia world.`);
      process.env.SOGLIA_CHECKED_WORLD = world;
      await page.evaluate(reset, { world, users: USERS });
      return Object.entries(USERS).filter(([name]) => users.includes(name));
    }),
  );
  return () => withBrowser((browser) => emptyWorld(browser, Object.fromEntries(found)));
}
