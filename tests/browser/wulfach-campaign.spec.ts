import { test } from "../support/fixtures.ts";
import { rigDice } from "../support/stage.ts";
import { answer, button, cardOn, expect, holds, playing, press, STILL } from "./person.ts";

const VILLAGERS = { Marta: "I never lie.", Nina: "Spring will come.", Otto: "My brother loves me." };

test("four users take Wulfach from an empty world to the stake, with no macro @full", async ({ seat }) => {
  test.setTimeout(360_000);
  const gm = await seat("Gamemaster", STILL);
  const players = [
    await seat("Player 1", STILL),
    await seat("Player 2", { ...STILL, lang: "it", theme: "light" }),
    await seat("Player 3", STILL),
  ];
  const [marta, nina, otto] = players;
  const everyone = [gm, ...players];
  const { inPanel, inSheet, posted } = playing(gm);
  const zero = (page) => page.locator("#soglia-session-zero");
  const goTo = (page, step) => zero(page).locator(button("step", step)).first().click();
  const type = async (root, selector, text) => {
    await root.locator(selector).fill(text);
    await root.locator(selector).press("Enter");
  };
  const named = (name) => gm.evaluate((name) => game.actors.getName(name).uuid, name);
  const idOf = async (name) => (await named(name)).split(".")[1];
  const closeWindows = (page) =>
    page.evaluate(async () => {
      for (const app of [...foundry.applications.instances.values()])
        if (app.element?.matches(".soglia-app:has(.window-header)")) await app.close({ animate: false });
    });
  // The cards are played in the chat, which the stage would cover.
  for (const page of everyone) await page.evaluate(() => void game.settings.set("soglia", "stage", "never"));

  await test.step("the GM chooses Wulfach with a session zero, and gives out the roles", async () => {
    await gm.locator(button("choose", "wulfach")).click();
    await gm.locator('[name="wulfach.guided"]').check();
    await gm.locator(button("begin")).click();
    await expect(gm.locator("#soglia-welcome")).toHaveCount(0);
    await zero(gm).locator("[name=werewolf]").selectOption({ label: "Player 3" });
    await expect(zero(marta).locator(".s-field").last()).toContainText("Player 3");
  });

  await test.step("each player makes a villager, with a quality, a slip of their own and one from the ideas", async () => {
    for (const [index, [name, innocence]] of Object.entries(VILLAGERS).entries()) {
      const page = players[index];
      await goTo(page, "villager");
      await type(zero(page), "[name=villagerName]", name);
      await type(zero(page), '[name="system.fear"]', "2");
      await type(zero(page), '[name="system.lycanthropy"]', "1");
      await goTo(page, "qualities");
      await type(zero(page), "[data-key=newQuality]", "Stubborn");
      await goTo(page, "innocences");
      await type(zero(page), "[name=newSlip]", innocence);
      await expect(zero(page).locator("[data-item-id]")).toHaveCount(1);
      await zero(page).locator(button("idea")).first().click();
      await expect(zero(page).locator("[data-item-id]")).toHaveCount(2);
      await holds(gm, await named(name), { fear: 2, lycanthropy: 1, qualities: ["Stubborn"] });
    }
  });

  await test.step("the slips are dealt round, and the GM sees each player become ready", async () => {
    await goTo(gm, "backs");
    await zero(gm).locator(button("dealBacks")).click();
    for (const [index, page] of players.entries()) {
      await goTo(page, "backs");
      await expect(zero(page).locator(button("write"))).toHaveCount(2);
      await expect(zero(page).locator(".s-backs")).not.toContainText(Object.keys(VILLAGERS)[index]);
      for (const left of [1, 0]) {
        await zero(page).locator(button("write")).first().click();
        await page.locator("textarea[name=text]").fill("It turns to spite.");
        await answer(page);
        await expect(zero(page).locator(button("write"))).toHaveCount(left);
      }
      await expect(zero(gm).locator("[data-ready=true]")).toHaveCount(index + 1);
    }
    await zero(gm).locator(button("finish")).click();
    for (const page of players) await expect(page.locator(".s-play")).toBeVisible();
    for (const page of everyone) await closeWindows(page);
  });

  await test.step("the GM peoples the village", async () => {
    await inPanel(gm, (panel) => panel.locator(button("village")).click());
    await gm.locator(button("sampleTownsfolk")).click();
    await expect(gm.locator("#soglia-village")).toContainText("Jost the miller");
    await closeWindows(gm);
  });

  await test.step("by day Marta answers a call to act, and her friends see her tokens", async () => {
    const call = await inPanel(gm, async (panel) => {
      await panel.locator(button("call", await named("Marta"))).click();
      return posted(gm, () => answer(gm));
    });
    await expect(otto.locator("#soglia-bar")).toContainText("Player 1");
    await gm.evaluate(rigDice, { d20: [2], d6: [6, 1] });
    await cardOn(marta, call).locator(button("sheet")).click();
    const act = await posted(marta, () => type(marta, "[name=intent]", "lie to the priest"));
    await closeWindows(marta);
    await expect(cardOn(otto, act)).toContainText(/Lie\s*to the priest/);
    await press(marta, act, "push", 0);
    await cardOn(marta, act).locator(button("fill", "reserve")).click();
    await cardOn(marta, act).locator(button("fill")).first().click();
    await press(marta, act, "place");
    await inPanel(otto, (panel) => expect(panel.locator("li", { hasText: VILLAGERS.Marta })).toContainText("3/8"));
  });

  await test.step("by night she sacrifices that innocence", async () => {
    await posted(gm, () => gm.locator(`#soglia-bar ${button("turnBlock")}`).click());
    await gm.evaluate(rigDice, { d20: [19], d6: [1, 1] });
    const act = await inSheet(marta, await idOf("Marta"), (sheet) =>
      posted(marta, () => sheet.locator(`.s-play ${button("recent", "lie")}`).click()),
    );
    await holds(gm, `ChatMessage.${act}`, { role: "werewolf" });
    for (const die of [0, 1]) await press(marta, act, "push", die);
    await press(marta, act, "sacrifice", undefined, () => answer(marta));
    for (const page of everyone) await expect(cardOn(page, act)).toContainText("It turns to spite.");
    await press(marta, act, "giveUp");
  });

  await test.step("she pays a ransom that names the miller", async () => {
    const note = await inSheet(marta, await idOf("Marta"), async (sheet) => {
      await sheet.locator(button("ransom")).click();
      await marta.locator("[name=target]").selectOption({ label: "Jost the miller" });
      return posted(marta, () => answer(marta));
    });
    await expect(cardOn(nina, note)).toContainText(/Marta.*riscatto.*Jost the miller/);
    await holds(otto, await named("Marta"), { reserve: 0 });
    await holds(otto, await named("Jost the miller"), { status: "living" });
  });

  await test.step("a conflict ends at the stake", async () => {
    const widow = await named("Widow Roth");
    const conflict = await inPanel(nina, async (panel) => {
      await panel.locator(button("conflict")).click();
      await nina.locator("[name=trigger]").selectOption("npcStake");
      for (const uuid of [await named("Nina"), widow]) await nina.locator(`[name="${uuid}"]`).check();
      await nina.locator("textarea[name=text]").fill("Whether the widow burns.");
      return posted(nina, () => answer(nina));
    });
    await expect(cardOn(marta, conflict).locator(button("settle"))).toHaveCount(0);
    await press(otto, conflict, "settle", undefined, async () => {
      await otto.locator("textarea[name=text]").fill("Nobody spoke for her.");
      await otto.locator(`select[name="${widow}"]`).selectOption("burned");
      await answer(otto);
    });
    await expect(cardOn(marta, conflict)).toContainText("Widow Roth burns at the stake.");
    await inPanel(marta, (panel) => panel.locator(button("village")).click());
    await expect(marta.locator("#soglia-village li", { hasText: "Widow Roth" })).toContainText("Burned");
  });
});
