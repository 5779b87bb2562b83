import { test } from "../support/fixtures.ts";
import { rigDice } from "../support/stage.ts";
import { button, expect, holds, playing, seatGM, STILL } from "./person.ts";

const LAPTOP = { width: 1366, height: 768 };
const PHONE = { width: 390, height: 844 };
const SLIPS = [
  "My mother's songs keep the dark away",
  "I have never raised my hand",
  "The village looks after its own",
];

/** Whether a control is large enough, whole on the screen and uncovered. Playwright's click would scroll to it. */
function isInReach(control, least = 0) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const edges = [top + 2, bottom - 2].map((y) => document.elementFromPoint((left + right) / 2, y));
  const isLargeEnough = Math.round(Math.min(right - left, bottom - top)) >= least;
  return isLargeEnough && edges.every((found) => control.contains(found));
}

/** One user's view of the act, in which every control is used where it lies. */
function viewOf(page, root, least = 0) {
  const find = (selector) => page.locator(`${root} ${selector}`).first();
  async function tap(selector) {
    await expect.poll(() => find(selector).evaluate(isInReach, least), selector).toBe(true);
    await find(selector).click();
  }
  const settled = () => expect(page.locator(root)).toHaveAttribute("data-busy", "false");
  return {
    find,
    async press(action, arg) {
      await tap(`${button(action, arg)}:enabled`);
      await settled();
    },
    async say(text) {
      await tap("[name=line]");
      await page.keyboard.insertText(text);
      await this.press("say");
    },
  };
}

/** The scene's first control is at most a few stops away. */
async function tabTo(page, name) {
  const isThere = () => page.evaluate((name) => document.activeElement.ariaLabel === name, name);
  for (let presses = 0; presses < 3 && !(await isThere()); presses++) await page.keyboard.press("Tab");
  expect(await isThere()).toBe(true);
}

async function playAct(seat, { viewport, chat, root, least }) {
  test.slow();
  const gm = await seatGM(seat);
  const { add, posted } = playing(gm);
  const items = SLIPS.map((name) => ({ type: "innocence", name, system: { tokens: 2 } }));
  const marta = await add({
    type: "villager",
    name: "Marta",
    player: "Player 1",
    system: { fear: 4, lycanthropy: 1 },
    items,
  });
  const options = { chat, context: { ...STILL.context, viewport } };
  const [player, rival] = [await seat("Player 1", options), await seat("Player 2", options)];
  await gm.evaluate(async (id) => {
    const { assignRole, writeContrappasso } = game.soglia.wulfach;
    await assignRole("inquisitor", game.users.getName("Player 2"));
    await writeContrappasso(fromUuidSync(id), "I hum them while I follow the children home.");
  }, `Actor.${marta.id}.Item.${marta[SLIPS[0]]}`);
  await gm.evaluate(rigDice, { d20: [18], d6: [4, 3, 2, 1, 5, 6] });
  const id = await posted(player, () =>
    player.evaluate((id) => game.soglia.command("/act lie", `Actor.${id}`), marta.id),
  );
  const [own, other] = [player, rival].map((page) => viewOf(page, `${root} [data-card="${id}"]`, least));

  for (let die = 0; die < 6; die++) {
    await other.say(`Adversity ${die}: the torches come nearer, and someone calls your name.`);
    await expect(own.find(".s-transcript")).toContainText(`Adversity ${die}`);
    if (die === 4) {
      await own.press("sacrifice", marta[SLIPS[0]]);
      await player.locator(button("answer")).click();
      await expect(other.find(".s-turned")).toContainText("I hum them");
    }
    if (die >= 4) await own.press("rollExtra");
    await own.press("push", die);
    await own.say(`Effort ${die}: I keep my voice low, and my hands under the apron.`);
  }
  await expect(other.find(".s-transcript").locator("li")).toHaveCount(12);
  await expect.poll(() => own.find(".s-threshold").evaluate(isInReach)).toBe(true);
  await own.press("more", "reserve");
  await own.press("fill", marta[SLIPS[2]]);
  await own.press("place");
  await holds(rival, `Actor.${marta.id}.Item.${marta[SLIPS[2]]}`, { tokens: 4 });
  await holds(rival, `Actor.${marta.id}.Item.${marta[SLIPS[0]]}`, { state: "lost" });
  for (const page of [player, rival]) expect(await page.evaluate(() => ui.sidebar.expanded)).toBe(chat === "open");
  return player;
}

test("an act with twelve lines and a sacrifice, on the stage of a laptop @both", async ({ seat }) => {
  await playAct(seat, { viewport: LAPTOP, chat: "collapsed", root: "#soglia-stage" });
});

test("an act with twelve lines and a sacrifice, on the stage of a phone", async ({ seat }) => {
  const player = await playAct(seat, { viewport: PHONE, chat: "collapsed", root: "#soglia-stage", least: 44 });
  expect(await player.locator("#soglia-stage").boundingBox()).toEqual({ x: 0, y: 0, ...PHONE });
});

test("an act with twelve lines and a sacrifice, in the chat alone", async ({ seat }) => {
  const player = await playAct(seat, { viewport: LAPTOP, chat: "open", root: "#sidebar" });
  await expect(player.locator("#soglia-stage")).toHaveCount(0);
});

test("the stage takes the keyboard for a card that waits for me, and Escape closes it", async ({ seat }) => {
  const gm = await seatGM(seat);
  const marta = await playing(gm).add({ type: "villager", name: "Marta", player: "Player 1" });
  const player = await seat("Player 1", { chat: "collapsed" });
  await gm.evaluate(rigDice, { d20: [20, 1, 1, 1], d6: [4, 2, 1, 1] });
  await player.evaluate(async (id) => void (await game.actors.get(id).sheet.render({ force: true })), marta.id);
  await player.locator(button("tab", "act")).click();
  await player.locator("[name=intent]").fill("flee");
  await player.keyboard.press("Enter");
  const scene = player.locator("#soglia-stage [data-card]");
  await expect(scene).toBeFocused();
  await tabTo(player, "Push the 4 forward");
  await player.keyboard.press("Enter");
  await expect(player.locator(".soglia-live")).toHaveText("Marta is at 4 against a threshold of 20.");
  await expect(scene.locator(":focus")).toHaveAccessibleName("Push the 2 forward");
  await player.keyboard.press("Escape");
  await expect(scene).toHaveCount(0);
});

test("a new card takes its requester to it, and leaves the GM at the one that they are reading", async ({ seat }) => {
  const gm = await seatGM(seat);
  const { add, posted } = playing(gm);
  const marta = await add({ type: "villager", name: "Marta", player: "Player 1" });
  const player = await seat("Player 1", STILL);
  await gm.evaluate(async () => {
    await ChatMessage.createDocuments(Array.from({ length: 30 }, (_, n) => ({ content: `Small talk ${n}` })));
  });
  const logOf = (page) => page.locator("#sidebar .chat-scroll");
  for (const page of [gm, player]) {
    await expect(logOf(page)).toContainText("Small talk 29");
    await expect(logOf(page).getByText("Small talk 29")).toBeInViewport();
    await logOf(page).evaluate((log) => log.scrollTo(0, 100));
  }
  const id = await posted(player, () =>
    player.evaluate((id) => game.soglia.command("/act lie", `Actor.${id}`), marta.id),
  );
  await expect(logOf(player).locator(`[data-card="${id}"] ${button("giveUp")}`)).toBeInViewport();
  await expect(logOf(gm).locator(`[data-card="${id}"]`)).toBeAttached();
  await expect.poll(() => logOf(gm).evaluate((log) => log.scrollTop)).toBe(100);
});
