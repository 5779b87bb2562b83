import { test } from "../support/fixtures.ts";
import { rigCards } from "../support/stage.ts";
import { button, cardOn, expect, holds, playing, press, seatGM, STILL } from "./person.ts";

const SCORES = { pf: { value: 20, max: 20 }, agi: { value: 8, max: 8 }, defence: 12 };
const DODGE = { type: "power", name: "Blur", system: { stat: "agi", sideEffect: "Dizzy", notes: "<p>Too fast.</p>" } };

/** Clicks where the button is now, which fails if it would take any scrolling to reach. */
async function tap(page, target) {
  const reach = () =>
    target.evaluate((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const hits = [top + 2, top + height - 2].map((y) => document.elementFromPoint(left + width / 2, y));
      return hits.every((hit) => element.contains(hit)) ? [left + width / 2, top + height / 2] : null;
    });
  await expect.poll(reach).not.toBeNull();
  await page.mouse.click(...(await reach()));
}

/** Volt's player declares an attack on Echo from the sheet. Gives the id of its card. */
async function declare(gm, attacker) {
  const { add, inSheet, posted } = playing(gm);
  const volt = await add({ type: "hero", name: "Volt", player: "Player 1", system: SCORES });
  const echo = await add({ type: "hero", name: "Echo", player: "Player 2", system: SCORES, items: [DODGE] });
  await holds(attacker, `Actor.${echo.id}`, { defence: 12 });
  await gm.evaluate(rigCards, ["9H", "10S"]);
  const id = await inSheet(attacker, volt.id, async (sheet) => {
    await sheet.locator(button("tab", "play")).click();
    await sheet.locator(button("attack")).click();
    await attacker.locator('select[name="target"]').selectOption({ label: "Echo" });
    return posted(attacker, () => tap(attacker, attacker.locator(button("answer", "attack"))));
  });
  return { id, echo: `Actor.${echo.id}` };
}

for (const viewport of [
  { width: 1366, height: 768 },
  { width: 390, height: 844 },
])
  test(`a defended attack is played on the stage at ${viewport.width}×${viewport.height}, with the sidebar collapsed`, async ({
    seat,
  }) => {
    const gm = await seatGM(seat);
    const options = { chat: "collapsed", context: { ...STILL.context, viewport } };
    const [attacker, defender] = [await seat("Player 1", options), await seat("Player 2", options)];
    const onStage = (page, selector) => page.locator(`#soglia-stage ${selector}`);
    const { id, echo } = await declare(gm, attacker);

    await tap(attacker, onStage(attacker, button("draw")));
    await expect(onStage(defender, '[data-outcome="success"]')).toBeInViewport();
    await expect(onStage(defender, button("damage"))).toBeInViewport({ ratio: 1 });
    await tap(defender, onStage(defender, button("defend")));
    await holds(gm, `ChatMessage.${id}`, { attack: { stage: "settled", guard: { card: "10S", success: true } } });
    await holds(gm, echo, { pf: { value: 20 } });
    for (const page of [attacker, defender]) {
      await expect(onStage(page, ".s-caption")).toHaveText("Echo loses no PF.");
      for (const face of ["9 of Hearts", "10 of Spades"])
        await expect(onStage(page, `[aria-label="${face}"]`)).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => ui.sidebar.expanded)).toBe(false);
    }
  });

test("a defended attack is played in the chat alone, and ends as a short card", async ({ seat }) => {
  const inChat = { ...STILL, stage: "never" };
  const gm = await seatGM(seat);
  const [attacker, defender] = [await seat("Player 1", inChat), await seat("Player 2", inChat)];
  const { id, echo } = await declare(gm, attacker);

  await press(attacker, id, "draw");
  await cardOn(gm, id).locator('[name="extra"]').fill("4");
  await press(gm, id, "extraDamage");
  await expect(cardOn(defender, id)).toContainText("Damage: 13");
  await tap(defender, cardOn(defender, id).locator(button("defend")));
  await holds(gm, echo, { pf: { value: 17 } });
  await expect(cardOn(gm, id)).toContainText("Echo loses 3 PF.");
  expect((await cardOn(gm, id).boundingBox()).height).toBeLessThan(300);
  await expect(attacker.locator("#soglia-stage")).toHaveCount(0);
});
