import type { Page } from "@playwright/test";
import type { Exhibit } from "./tour/guide.ts";

/** The room for a card in a chat log 300 px wide. */
const CARD_WIDTH = 274;

const LAYOUT = `
  body { height: auto; overflow: visible }
  main { display: flex; flex-wrap: wrap; gap: 14px; align-items: start; padding: 14px }
  [data-exhibit] > * { position: relative !important; inset: 0 !important; translate: none !important; max-height: none !important }
  [data-exhibit] > [data-card] { width: ${CARD_WIDTH}px }`;

/** Turns a page of the sandbox into a wall of exhibits, side by side under the host's styles and ours. */
export async function hang(page: Page, exhibits: Exhibit[], theme: string): Promise<void> {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/join");
  await page.setContent(`<!doctype html><html lang="en"><title>Gallery</title><base href="/">
    <link rel="stylesheet" href="sandbox/public/host.css">
    <style>@import "systems/soglia/soglia.css" layer(system); ${LAYOUT}</style>
    <body class="theme-${theme}"><main>
    ${exhibits.map(({ name, html }) => `<div data-exhibit="${name}">${html}</div>`).join("")}`);
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
}

/** The same windows at another width. */
export function resized(exhibits: Exhibit[], width: number): Exhibit[] {
  return exhibits
    .filter(({ html }) => html.includes("window-resize-handle"))
    .map(({ name, html }) => ({
      name: `${name} at ${width} px`,
      html: html.replace(/width: \d+px/, `width: ${width}px`),
    }));
}
