import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { addActor, rigCards } from "../support/stage.ts";

declare const game: any, foundry: any, Scene: any, Combat: any;

const scores = (pf, pp, agi) => ({
  pf: { value: pf, max: pf },
  pp: { value: pp, max: pp },
  agi: { value: agi, max: agi },
});
const button = (root, action, arg?) =>
  root.locator(`[data-action="${action}"]${arg ? `:is([data-arg="${arg}"], [data-tab="${arg}"])` : ""}`).first();
const dialog = (page) => page.locator('.soglia-app:has([data-action="answer"])');
const card = (page, id) => page.locator(`[data-card="${id}"]`).filter({ visible: true }).first();
const deck = (page) => page.evaluate(() => game.soglia.caos.deck());
const system = (page, id) => page.evaluate((id) => game.actors.get(id).toObject().system, id);

async function type(root, name, value) {
  const field = root.locator(`[name$="${name}"]`);
  await field.fill(value);
  await field.blur();
}

/** Opens a document's sheet, uses it, and puts it away so that it covers nothing. */
async function onSheet(page: Page, uuid, use) {
  const id = await page.evaluate(
    async (uuid) => (await foundry.utils.fromUuidSync(uuid).sheet.render({ force: true })).id,
    uuid,
  );
  const result = await use(page.locator(`[id="${id}"]`));
  await page.evaluate((id) => void foundry.applications.instances.get(id).close({ animate: false }), id);
  return result;
}

/** Answers the open dialog, and gives the id of the card that it posts. */
async function answer(page: Page, arg?) {
  await button(dialog(page), "answer", arg).click();
  await expect(dialog(page)).toHaveCount(0);
  return page.evaluate(() => game.messages.contents.at(-1).id);
}

function attack(page: Page, attacker, target, power?) {
  return onSheet(page, attacker, async (sheet) => {
    await button(sheet, "attack").click();
    await dialog(page).locator('[name="target"]').selectOption({ label: target });
    if (power) await dialog(page).locator('[name="power"]').selectOption({ label: power });
    return answer(page);
  });
}

/** Three unlinked thugs and a swarm join two heroes. Gives the UUIDs of the thugs' own actors. */
async function startFight({ heroes, thug, rat, rats }) {
  const scene = await Scene.create({ name: "Docks", active: true });
  const token = async (id) => (await game.actors.get(id).getTokenDocument()).toObject();
  const tokens = await scene.createEmbeddedDocuments("Token", await Promise.all([thug, thug, thug].map(token)));
  const combat = await Combat.create({ scene: scene.id, active: true });
  await combat.createEmbeddedDocuments("Combatant", [
    ...tokens.map(({ id }) => ({ tokenId: id, sceneId: scene.id, actorId: thug })),
    ...[...heroes, ...Array(rats).fill(rat)].map((actorId) => ({ actorId })),
  ]);
  await combat.rollAll();
  await combat.startCombat();
  return tokens.map(({ actor }) => actor.uuid);
}

test("a GM and three players build a hero and play two days, with a fight that empties the pile @both @full", async ({
  seat,
}) => {
  test.setTimeout(300_000);
  const gm = await seat("Gamemaster");
  await expect(gm.locator("#soglia-welcome")).toBeVisible();
  await gm.evaluate(async () => {
    await game.settings.set("soglia", "welcomed", true);
    await foundry.applications.instances.get("soglia-welcome").close({ animate: false });
  });
  const add = (data) => gm.evaluate(addActor, data);
  const rig = (...cards) => gm.evaluate(rigCards, cards);
  const vera = await add({ name: "Vera", type: "hero", player: "Player 1" });
  const bruno = await add({ name: "Bruno", type: "hero", player: "Player 2", system: scores(20, 7, 8) });
  const cleo = await add({ name: "Cleo", type: "hero", player: "Player 3", system: scores(30, 4, 9) });
  const thug = await add({ name: "Thug", type: "npc", system: scores(12, 5, 6) });
  const rat = await add({ name: "Rat", type: "npc", system: scores(1, 1, 1) });
  const [one, two, three] = [await seat("Player 1"), await seat("Player 2"), await seat("Player 3")];

  await test.step("C10 a player builds a hero", async () => {
    await onSheet(one, `Actor.${vera}`, async (sheet) => {
      for (const [stat, value, left] of [
        ["pf", "15", 15],
        ["pp", "7", 18],
        ["agi", "8", 20],
      ]) {
        await type(sheet, `system.${stat}.max`, value);
        await expect(sheet).toContainText(`Points left: ${left} of 50`);
        await expect.poll(async () => (await system(one, vera))[stat].max).toBe(Number(value));
      }
      await button(sheet, "addPower", "major").click();
      await expect(sheet).toContainText("needs a side effect");
      await type(sheet, ".system.cost", "20");
      await expect(sheet).toContainText("Points left: 0 of 50");
      await one.waitForFunction((id) => game.actors.get(id).items.contents[0].system.cost === 20, vera);
      await type(sheet, ".system.sideEffect", "Her knees turn to jelly");
      await expect(sheet).not.toContainText("needs a side effect");
    });
    const power = await one.evaluate((id) => game.actors.get(id).items.contents[0].uuid, vera);
    await onSheet(one, power, async (sheet) => {
      await type(sheet, "name", "Quake");
      await type(sheet, "loss.agi", "2");
      const saved = () => gm.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).toObject(), power);
      await expect.poll(saved).toMatchObject({ name: "Quake", system: { loss: { agi: 2 } } });
    });
  });

  await test.step("C18 each hero is dealt the first day's cards", async () => {
    await rig("2H", "3H", "4H", "5H", "6H", "7H", "8H", "9H", "10H", "JH");
    for (const [page, hero, agility] of [
      [one, vera, "4"],
      [two, bruno, "8"],
      [three, cleo, "Jack"],
    ]) {
      await onSheet(page, `Actor.${hero}`, async (sheet) => {
        await button(sheet, "tab", "play").click();
        await button(sheet, "deal").click();
        await expect(
          sheet.locator('[data-stat="agi"]').getByRole("img", { name: `${agility} of Hearts` }),
        ).toBeVisible();
      });
    }
  });

  const kept = ["2C", "QD", "10S", "10C"];
  const dealt = (await deck(gm)).pile.filter((code) => !kept.includes(code));
  await rig(...dealt);
  const thugs = await gm.evaluate(startFight, { heroes: [vera, bruno], thug, rat, rats: dealt.length - 5 });
  await expect(three.locator("#soglia-bar")).toContainText("4 cards");
  await rig(...kept, "3S", "KD");

  await test.step("C22 a miss", async () => {
    const id = await attack(one, `Actor.${vera}`, "Thug");
    await button(card(one, id), "draw").click();
    await expect(card(three, id)).toContainText("Miss");
  });

  await test.step("C23 a defended hit", async () => {
    const id = await attack(gm, thugs[0], "Bruno");
    await button(card(gm, id), "draw").click();
    await expect(card(one, id)).toContainText("Damage: 12");
    await expect(button(card(one, id), "defend")).toHaveCount(0);
    await button(card(two, id), "defend").click();
    await expect(card(two, id)).toContainText("Defended!");
    await expect(card(one, id)).toContainText("Bruno loses 2 PF");
  });

  await test.step("C16 a power's side effect, and damage to one of three unlinked copies", async () => {
    const id = await attack(one, `Actor.${vera}`, "Thug (2)", "Quake");
    await button(card(one, id), "draw").click();
    await expect(card(two, id)).toContainText("Her knees turn to jelly");
    await button(card(gm, id), "damage").click();
    const wounds = () =>
      two.evaluate(
        (uuids) => uuids.map((uuid) => foundry.utils.fromUuidSync(uuid).system.pf.value),
        [...thugs, `Actor.${thug}`],
      );
    await expect.poll(wounds).toEqual([12, 2, 12, 12]);
    expect((await system(two, vera)).agi.value).toBe(6);
    expect((await deck(two)).pile).toEqual([]);
  });

  await test.step("C7 C21 a late joiner draws from the empty pile, and only the discards return", async () => {
    await gm.evaluate(
      async (actorId) => void (await game.combat.createEmbeddedDocuments("Combatant", [{ actorId }])),
      cleo,
    );
    await three.waitForFunction((id) => game.combat.combatants.some(({ actorId }) => actorId === id), cleo);
    await three.evaluate(async () => void (await game.combat.rollAll()));
    expect(await three.evaluate(() => game.combat.combatants.find(({ isOwner }) => isOwner).initiative)).toBe(12);
    const { pile, discard, aces, daily } = await deck(three);
    expect([pile.length, discard, aces.length, daily.length]).toEqual([39, ["3S"], 4, 10]);
  });

  await test.step("C11 a glass knockdown", async () => {
    const id = await attack(gm, thugs[2], "Cleo");
    await button(card(gm, id), "draw").click();
    await button(card(three, id), "damage").click();
    await expect(card(one, id)).toContainText("Made of glass");
    await expect.poll(() => system(three, cleo)).toMatchObject({ pf: { value: 0 }, dead: false });
    await gm.evaluate(async () => void (await game.combat.delete()));
  });

  await test.step("C20 the second day restores AGI and every card, but not PF", async () => {
    await button(gm.locator("#soglia-bar"), "newDay").click();
    await expect(card(two, await answer(gm))).toContainText("Day 2 begins");
    await expect(two.locator("#soglia-bar")).toContainText("44 cards");
    await expect.poll(() => system(two, vera)).toMatchObject({ agi: { value: 8 } });
    expect([(await system(two, bruno)).pf.value, (await deck(two)).aces]).toEqual([18, []]);
  });

  await test.step("C13 a player declares, the GM sets the threshold, and the player draws", async () => {
    const plain = (await deck(gm)).pile.find((code) => /^\d/.test(code));
    await rig(plain);
    const id = await onSheet(two, `Actor.${bruno}`, async (sheet) => {
      await button(sheet, "check", "agi").click();
      await dialog(two).getByRole("button", { name: "Let the GM set the threshold" }).click();
      await expect(dialog(two)).toHaveCount(0);
      return two.evaluate(() => game.messages.contents.at(-1).id);
    });
    await button(card(gm, id), "threshold", 8).click();
    await button(card(two, id), "draw").click();
    await expect(card(three, id)).toContainText(/Success!.*Daily card/s);
    await expect.poll(async () => (await deck(three)).discard).toEqual([plain]);
  });
});
