import { expect, test } from "../support/fixtures.ts";
import { gmAndPlayer, lastCard, openSheet, stored } from "../support/gm-and-player.ts";
import { rigCards, rigDice } from "../support/stage.ts";

declare const game: any, ui: any, ChatMessage: any, JournalEntry: any;

test.slow();

test("a GM overrides each value, undoes one, and keeps sealed notes @both", async ({ seat }) => {
  const { gm, player, villager, slip, hero, power } = await gmAndPlayer(seat);
  const sheets = [
    [
      villager,
      [
        [villager, "fear", 5],
        [villager, "reserve", 4],
        [slip, "tokens", 3],
        [slip, "state", "lost"],
      ],
    ],
    [
      hero,
      [
        [hero, "xp", 7],
        [hero, "pf.value", 2],
        [hero, `spent.${power.slice(-16)}`, 1],
        [hero, "pf.value", 10],
      ],
    ],
  ] as const;
  for (const [actor, overrides] of sheets) {
    const sheet = await openSheet(gm, actor, "gm");
    for (const [target, path, value] of overrides) {
      const field = sheet.locator(
        `.tab.active [name="${target === actor ? "" : `items.${target.slice(-16)}.`}system.${path}"]`,
      );
      if (typeof value === "string") await field.selectOption(value);
      else await field.fill(String(value)).then(() => field.press("Enter"));
      await expect(lastCard(player)).toContainText(new RegExp(`The GM changed .* to ${value}\\.`, "i"));
      await expect.poll(() => stored(player, target, `system.${path}`)).toBe(value);
    }
  }
  await lastCard(gm).locator("[data-action=undo]").click();
  await expect.poll(() => stored(player, hero, "system.pf.value")).toBe(2);

  await gm.locator("[name='system.privateNotes']").fill("Zanzibar");
  await gm.locator("[name='system.privateNotes']").blur();
  await expect.poll(() => stored(player, hero, "system.privateNotes.text")).not.toBe("");
  expect(await player.evaluate(() => JSON.stringify(game.actors.contents))).not.toContain("Zanzibar");
  const again = await openSheet(await seat("Assistant"), hero, "gm");
  await again.locator("[data-action=openNotes]").click();
  await expect(again.locator("[name='system.privateNotes']")).toHaveValue("Zanzibar");
});

test("a command, a link and a macro start rolls, which are undone, waited for and chronicled @both", async ({
  seat,
}) => {
  const { gm, player, slip, hero } = await gmAndPlayer(seat);
  const [ours, theirs] = [lastCard(gm), lastCard(player)];
  await gm.locator("#soglia-bar [data-action=panel]").first().click();
  const panel = gm.locator("#soglia-panel");

  await test.step("a chat command, and a player's undo of a push and a placing", async () => {
    await gm.evaluate(rigDice, { d20: [4], d6: [1, 6] });
    await player.evaluate(() => ui.chat.processMessage("/act lie"));
    await expect(panel).toContainText(/Player 1\W+Agnese is to climb/);
    await theirs.locator("[data-action=push][data-arg='0']").click();
    await expect(panel).toContainText("1 of 4");
    await theirs.locator("[data-action=undo]").click();
    await expect(ours).toContainText("Player 1 undid a step");
    await theirs.locator("[data-action=push][data-arg='1']").click();
    for (const action of ["fill", "place"]) await theirs.locator(`[data-action=${action}]`).first().click();
    await expect.poll(() => stored(gm, slip, "system.tokens")).toBeGreaterThan(0);
    await theirs.locator("[data-action=undo]").click();
    await expect.poll(() => stored(gm, slip, "system.tokens")).toBe(0);
  });

  await test.step("a journal link, and a GM's undo of a check", async () => {
    const pages = [{ name: "Roof", type: "text", text: { content: "<p>@Check[agi hard]{Jump}</p>" } }];
    const journal = await gm.evaluate(
      async (pages) => (await JournalEntry.create({ name: "Chase", ownership: { default: 2 }, pages })).uuid,
      pages,
    );
    await gm.evaluate(rigCards, ["JH", "AS"]);
    await expect.poll(() => stored(player, journal, "name")).toBe("Chase");
    await (await openSheet(player, journal)).getByRole("button", { name: "Jump" }).click();
    await expect.poll(() => stored(gm, hero, "system.xp")).toBe(1);
    await ours.locator("[data-action=undo]").click();
    await expect.poll(() => stored(player, hero, "system.xp")).toBe(0);
    await ours.locator("[data-action=threshold][data-arg='8']").click();
    await expect(theirs).toContainText("Success");
    await expect(theirs.getByRole("img", { name: "Jack of Hearts" })).toBeVisible();
  });

  await test.step("a hotbar macro", async () => {
    const slot = player.locator("#hotbar [data-slot='1']");
    await (await openSheet(player, hero)).locator("[data-action=check][data-arg=pp]").dragTo(slot);
    await slot.locator("img").click();
    await ours.locator("[data-action=threshold][data-arg='16']").click();
    await theirs.locator("[data-action=draw]").click();
    await theirs.locator("textarea").fill("The tower falls.");
    await theirs.locator("[data-action=canon]").click();
    await expect(ours).toContainText("The tower falls.");
  });

  await test.step("the chronicle, once the chat is cleared", async () => {
    await player.waitForFunction(() => JSON.stringify(game.journal.contents).includes("The tower falls."));
    await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
    // The act is still to be placed, so it alone stays.
    await expect(player.locator("#sidebar [data-card]")).toHaveCount(1);
    await panel.locator("[data-action=chronicle]").click();
    await expect(gm.locator(".soglia-chronicle article").last()).toContainText(/Lampo.*Epic Moment The tower falls/s);
  });
});
