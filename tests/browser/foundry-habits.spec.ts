// What the sandbox can only guess at, and so is worth running in a real Foundry.

import { ready, test } from "../support/fixtures.ts";
import { gmAndPlayer, openSheet } from "../support/gm-and-player.ts";
import { addActor, rigCards, rigDice } from "../support/stage.ts";
import { button, cardOn, expect, holds, playing, press, STILL } from "./person.ts";

test("an owner imports their own exported character @both", async ({ seat }) => {
  const { gm, player, villager, slip } = await gmAndPlayer((name) => seat(name, STILL));
  const file = await player.evaluate((uuid) => JSON.stringify(fromUuidSync(uuid).toCompendium()), villager);
  await gm.evaluate((uuid) => fromUuidSync(uuid).update({ name: "Changed" }).then(Boolean), villager);
  await player.waitForFunction((uuid) => fromUuidSync(uuid).name === "Changed", villager);

  await player.evaluate(([uuid, json]) => fromUuidSync(uuid).importFromJSON(json).then(Boolean), [villager, file]);
  await gm.waitForFunction((uuid) => fromUuidSync(uuid).name === "Agnese", villager);
  expect(await player.evaluate((uuid) => [fromUuidSync(uuid).name, fromUuidSync(uuid).isOwner], slip)).toEqual([
    "Trust",
    true,
  ]);
});

test("an attack lands on the token that was targeted last @both", async ({ seat }) => {
  const { gm, player, hero } = await gmAndPlayer((name) => seat(name, STILL));
  const thug = await gm.evaluate(addActor, {
    type: "npc",
    name: "Thug",
    system: { defence: 0, pf: { value: 40, max: 40 } },
  });
  const [first, second] = await gm.evaluate(async (id) => {
    const scene = await Scene.create({ name: "Alley", tokenVision: false });
    const copy = async (x) => (await game.actors.get(id).getTokenDocument({ x, y: 1000 })).toObject();
    const tokens = await scene.createEmbeddedDocuments("Token", [await copy(1000), await copy(1200)]);
    await scene.activate();
    return tokens.map((token) => ({ token: token.uuid, actor: token.actor.uuid }));
  }, thug);

  // Only a token on the canvas can be targeted.
  await player.evaluate(() => game.settings.set("core", "noCanvas", false));
  await player.reload();
  await ready(player);
  for (const { token } of [first, second]) {
    await player.waitForFunction((uuid) => fromUuidSync(uuid)?.object, token);
    await player.evaluate((uuid) => fromUuidSync(uuid).object.setTarget(true, { releaseOthers: true }), token);
  }

  await gm.evaluate(rigCards, ["9H"]);
  const id = await playing(gm).posted(player, async () => {
    await (await openSheet(player, hero)).locator(button("attack")).click();
    await player.locator(button("answer", "attack")).click();
  });
  await press(gm, id, "draw");
  await press(gm, id, "damage");
  const pfOf = ({ actor }) => gm.evaluate((uuid) => fromUuidSync(uuid).system.pf.value, actor);
  await expect.poll(() => pfOf(second)).toBeLessThan(40);
  await holds(gm, first.actor, { pf: { value: 40 } });
});

test("play goes on after sockets drop, with each move made once @both", async ({ seat }) => {
  const { gm, player, villager } = await gmAndPlayer((name) => seat(name, STILL));
  await gm.evaluate(rigDice, { d20: [20], d6: [2, 3] });
  const id = await player.evaluate(
    async (uuid) => (await game.soglia.wulfach.act(fromUuidSync(uuid), { pairing: "fear" })).id,
    villager,
  );
  const steps = (page) =>
    page.evaluate(
      (id) =>
        game.messages
          .get(id)
          .system.steps.map(({ type }) => type)
          .slice(1),
      id,
    );
  const drop = (page) => page.evaluate(() => void game.socket.disconnect());
  async function comeBack(page) {
    await page.evaluate(() => void game.socket.connect());
    await Promise.all([page.waitForEvent("load"), page.locator(`#soglia-bar ${button("reload")}`).click()]);
    await ready(page);
  }

  await drop(gm);
  await cardOn(player, id).locator(button("push")).first().click();
  await expect(player.locator(button("withdrawRequest"))).toHaveCount(1);
  await comeBack(gm);
  await expect.poll(() => steps(player)).toEqual(["push"]);

  await drop(player);
  await gm.evaluate(
    (id) => game.soglia.move(game.messages.get(id), { type: "say", text: "Who goes there?" }).then(Boolean),
    id,
  );
  await comeBack(player);
  await expect(cardOn(player, id)).toContainText("Who goes there?");
  await press(player, id, "giveUp");
  expect(await steps(gm)).toEqual(["push", "say", "giveUp"]);
});
