import { test } from "../support/fixtures.ts";
import { rigCards } from "../support/stage.ts";
import { answer, button, cardOn, expect, holds, playing, press, seatGM, STILL } from "./person.ts";

const scores = (pf, agi) => ({ pf: { value: pf, max: pf }, agi: { value: agi, max: agi } });
const BLUR = { type: "power", name: "Blur", system: { sideEffect: "Dizzy", notes: "<p>Too fast to see.</p>" } };
/** Volt's PF, PP and AGI, then Echo's, and her power's. */
const DAILY = ["2H", "3H", "4H", "5H", "6H", "7H", "8H"];
const field = (page, name) => page.locator(`.soglia-app:has(${button("answer")}) [name="${name}"]`);

/** Places a token for each actor, and starts a fight among them. */
async function enlist(ids) {
  const scene = await Scene.create({ name: "Docks", active: true });
  const data = await Promise.all(ids.map(async (id) => (await game.actors.get(id).getTokenDocument()).toObject()));
  const tokens = await scene.createEmbeddedDocuments("Token", data);
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  await Combat.create({ scene: scene.id, active: true, combatants });
}

test("three days under changed thresholds: a boss and five thugs, a fall, a healing, an award and an advance @both @full", async ({
  seat,
}) => {
  test.setTimeout(240_000);
  const gm = await seatGM(seat);
  const { add, inSheet, inPanel, posted } = playing(gm);
  const volt = await add({ type: "hero", name: "Volt", player: "Player 1", system: scores(12, 8) });
  const echo = await add({ type: "hero", name: "Echo", player: "Player 2", system: scores(20, 8), items: [BLUR] });
  const boss = await add({ type: "npc", name: "Baron", system: scores(30, 10) });
  const thug = await add({ type: "npc", name: "Thug", system: scores(12, 6) });
  const [one, two] = [await seat("Player 1", STILL), await seat("Player 2", STILL)];
  for (const page of [gm, one, two]) await page.evaluate(() => game.settings.set("soglia", "stage", "never"));
  const rig = (...cards) => gm.evaluate(rigCards, cards);
  const fromPanel = (action, fill) =>
    inPanel(gm, (panel) =>
      posted(gm, async () => {
        await panel.locator(button(action)).click();
        await fill?.();
        await gm.locator(`.s-primary${button("answer")}`).click();
        await expect(gm.locator(button("answer"))).toHaveCount(0);
      }),
    );
  const fromSheet = (page, actor, use) =>
    inSheet(page, actor.id, async (sheet) => {
      await sheet.locator(button("tab", "play")).click();
      return posted(page, () => use(sheet));
    });

  /** An attack that hits, whose damage is taken undefended. */
  async function strike(page, attacker, target, card, taker = gm) {
    await rig(card);
    const id = await fromSheet(page, attacker, async (sheet) => {
      await sheet.locator(button("attack")).click();
      await field(page, "target").selectOption({ label: target });
      await answer(page, "attack");
    });
    await press(page, id, "draw");
    await press(taker, id, "damage");
    return cardOn(two, id);
  }

  await test.step("C14 C22 C12 the GM sets the house rules", async () => {
    await inPanel(gm, (panel) => panel.locator(button("houseRules")).click());
    const rules = gm.locator("#soglia-house-rules");
    await rules.locator(button("preset", "raised")).click();
    await expect(rules.getByRole("row", { name: "Score 8" })).toContainText("31%");
    await rules.locator('[name="defence"]').fill("18");
    await rules.locator('[name="price"]').fill("2");
    await rules.locator(button("saveRules")).click();
    await expect(rules).toHaveCount(0);
  });

  await test.step("C20 day 1 is dealt, and 21 falls short of Hard", async () => {
    await rig(...DAILY, "9C");
    await expect(cardOn(one, await fromPanel("newDay"))).toContainText("Day 1 begins");
    const id = await fromSheet(one, volt, async (sheet) => {
      await sheet.locator(button("check", "agi")).click();
      await one.getByRole("button", { name: /Hard/ }).click();
    });
    await holds(two, `ChatMessage.${id}`, { threshold: 24, total: 21, success: false });
  });

  await test.step("C20 day 2 is dealt from a real deck", async () => {
    await gm.locator(`#soglia-bar ${button("newDay")}`).click();
    await gm.locator(button("answer", "real")).click();
    const typed = gm.locator('.soglia-app [name="typed"]');
    for (const card of DAILY) {
      await typed.fill(card);
      await typed.press("Enter");
      await expect(typed).toHaveValue("");
    }
    await gm.getByRole("button", { name: "Use these cards" }).click();
    await expect(two.locator("#soglia-bar")).toContainText("Day 2");
  });

  await test.step("C21 the five thugs share one card", async () => {
    await gm.evaluate(enlist, [volt.id, echo.id, boss.id, ...Array(5).fill(thug.id)]);
    await rig("9S", "8S", "KS", "2S");
    await expect(cardOn(one, await fromPanel("initiative")).locator("li")).toHaveText([
      /Baron.*23/s,
      /Volt.*17/s,
      /Echo.*16/s,
      /Thug, Thug \(2\), Thug \(3\), Thug \(4\), Thug \(5\).*8/s,
    ]);
    await gm.evaluate(async () => void (await game.combat.startCombat()));
  });

  await test.step("C22 each blow lands on the chosen copy", async () => {
    await expect(await strike(one, volt, "Thug (3)", "10D")).toContainText("Thug (3) loses 10 PF");
    await expect(await strike(two, echo, "Thug (5)", "9D")).toContainText("Thug (5) loses 9 PF");
    await expect(await strike(one, volt, "Thug (3)", "6D")).toContainText("Out of the scene");
    await expect(await strike(two, echo, "Baron", "QD")).toContainText("Baron loses 12 PF");
    await inPanel(gm, (panel) =>
      expect(panel.locator(".s-enemies li")).toHaveText([
        /Baron\s+18\/30/,
        /Thug\s+12\/12/,
        /Thug \(2\)\s+12\/12/,
        /Thug \(3\)\s+0\/12 PF\s+Out of the scene/,
        /Thug \(4\)\s+12\/12/,
        /Thug \(5\)\s+3\/12/,
      ]),
    );
  });

  await test.step("C9 Volt falls", async () => {
    await expect(await strike(gm, boss, "Volt", "KD", one)).toContainText("Out of the scene");
    await inPanel(two, (panel) => expect(panel.locator(".caos .s-member", { hasText: "Volt" })).toContainText("0/12"));
    await gm.evaluate(async () => void (await game.combat.delete()));
  });

  await test.step("C20 C25 day 3 brings back no PF, and the GM heals", async () => {
    await expect(cardOn(one, await fromPanel("newDay"))).toContainText("Day 3 begins");
    await holds(one, `Actor.${volt.id}`, { pf: { value: 0 } });
    const id = await fromPanel("heal", async () => {
      await field(gm, `Actor.${volt.id}`).check();
      await field(gm, "amount").fill("20");
    });
    await expect(cardOn(two, id)).toContainText("Volt gets back 12 PF");
  });

  await test.step("C12 an award, and an advance at the table's price", async () => {
    await expect(cardOn(two, await fromPanel("award", () => field(gm, "amount").fill("3")))).toContainText("Echo +3");
    await fromSheet(one, volt, async (sheet) => {
      await sheet.locator(button("advance", "agi")).click();
      await answer(one);
      await expect(sheet).toContainText(/Day 3\s*Agility 8 → 9/);
    });
    await holds(two, `Actor.${volt.id}`, { xp: 1, pf: { value: 12 }, agi: { value: 9, max: 9 } });
  });
});
