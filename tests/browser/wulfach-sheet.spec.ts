import { test } from "../support/fixtures.ts";
import { button, expect } from "./person.ts";

test.use({ world: "ready" });

async function openSheet(seat, viewport) {
  const page = await seat("Player 1", { lang: "it", chat: "collapsed", context: { viewport } });
  await page.evaluate(async () => {
    const villager = game.actors.find(({ type, isOwner }) => type === "villager" && isOwner);
    await villager.sheet.render({ force: true });
  });
  return { page, sheet: page.locator(".soglia-app:has(.s-play)") };
}

test("a villager's sheet leaves the bar in view at 1366×768", async ({ seat }) => {
  const { page, sheet } = await openSheet(seat, { width: 1366, height: 768 });
  const bar = await page.locator("#soglia-bar .s-strip.wulfach").boundingBox();
  expect((await sheet.boundingBox()).y).toBeGreaterThanOrEqual(bar.y + bar.height);
});

test("on a phone the slips' and intents' controls are at least 44 px", async ({ seat }) => {
  const { sheet } = await openSheet(seat, { width: 390, height: 844 });
  for (const tab of ["play", "act"]) {
    await sheet.locator(button("tab", tab)).click();
    const controls = sheet.locator(".soglia :is(button, select, input, textarea):visible");
    const sizes = await controls.evaluateAll((all) => all.map((one) => Math.min(one.offsetWidth, one.offsetHeight)));
    expect(sizes.length).toBeGreaterThan(15);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
  }
});
