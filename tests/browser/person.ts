// What a person at the table does in a browser, with the system's own elements only.

import { expect as expectSoon, ready } from "../support/fixtures.ts";
import { addActor, rigDice } from "../support/stage.ts";

/** Several pages share the machine, so each may be slow to catch up. */
export const expect = expectSoon.configure({ timeout: 30_000 });
/** For all seats but one: animations in every page would starve a machine without a GPU. */
export const STILL = { context: { reducedMotion: "reduce" } };

export const button = (action, arg) =>
  `[data-action="${action}"]${arg === undefined ? "" : `:is([data-arg="${arg}"], [data-tab="${arg}"])`}`;

/** Seats the GM past the first-run screen. */
export async function seatGM(seat) {
  const page = await seat("Gamemaster", STILL);
  await page.evaluate(() => game.settings.set("soglia", "welcomed", true));
  await page.reload();
  await ready(page);
  return page;
}

/** The functions that a scenario plays with. Dice are rolled in `gm`, the referee's page. */
export function playing(gm) {
  const messages = (page) => page.evaluate(() => game.messages.contents.map(({ id }) => id));

  /** Does something that posts a card, and gives the card's id. */
  async function posted(page, action) {
    const before = await messages(gm);
    await action();
    const added = async () => (await messages(page)).find((id) => !before.includes(id));
    await expect.poll(added).toBeDefined();
    return added();
  }

  /** Opens a sheet or the panel for as long as `use` takes, so that it covers nothing afterwards. */
  async function inWindow(page, actor, use) {
    const app = await page.evaluateHandle(
      (id) => (id ? game.actors.get(id).sheet.render({ force: true }) : game.soglia.openPanel()),
      actor,
    );
    const result = await use(page.locator(`[id="${await app.evaluate(({ id }) => id)}"]`));
    await app.evaluate((open) => void open.close({ animate: false }));
    return result;
  }

  return {
    posted,
    inSheet: inWindow,
    inPanel: (page, use) => inWindow(page, null, use),
    /** Creates an actor, and gives its id and the id of each of its items by name. */
    async add(data) {
      const id = await gm.evaluate(addActor, data);
      const items = await gm.evaluate((id) => game.actors.get(id).items.map(({ name, id }) => [name, id]), id);
      return { id, ...Object.fromEntries(items) };
    },
    /** Clicks an intent on the sheet, with the next faces rigged. */
    async declare(page, actor, intent, faces) {
      await gm.evaluate(rigDice, faces);
      return inWindow(page, actor, async (sheet) => {
        await sheet.locator(button("tab", "act")).click();
        return posted(page, () => sheet.locator(button("intent", intent)).click());
      });
    },
  };
}

/** In Foundry a card can be in the log and in a notification at once. */
export function cardOn(page, id) {
  return page.locator(`[data-card="${id}"]`).filter({ visible: true }).first();
}

/** Clicks a button that makes a move, and waits until the card has it. */
export async function press(page, id, action, arg, confirm) {
  const steps = () => page.evaluate((id) => game.messages.get(id).system.steps.length, id);
  const before = await steps();
  await cardOn(page, id).locator(button(action, arg)).click();
  await confirm?.();
  await expect.poll(steps).toBeGreaterThan(before);
  await expect(cardOn(page, id)).toHaveAttribute("data-busy", "false");
}

/** Confirms the open dialog, and waits for it to close. */
export async function answer(page, arg) {
  await page.locator(button("answer", arg)).click();
  await expect(page.locator(button("answer"))).toHaveCount(0);
}

/** Waits until a document's `system`, as that page has it, holds those values. */
export function holds(page, uuid, values) {
  const read = () => page.evaluate((uuid) => fromUuidSync(uuid)?.toObject().system, uuid);
  return expect.poll(read).toMatchObject(values);
}
