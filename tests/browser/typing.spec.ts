import type { Locator } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { gmAndPlayer, lastCard, openSheet, stored } from "../support/gm-and-player.ts";
import { rigCards, rigDice } from "../support/stage.ts";

declare const game: any, fromUuidSync: any, JournalEntry: any, Macro: any;

const LONG = `${"A line that fills the field.\n".repeat(30)}The end`;

/** The scroll of the field, and of everything around it. */
const scrolls = (field: Locator) =>
  field.evaluate((element) => {
    const tops = [];
    for (let up: Element | null = element; up && !up.matches("[data-card]"); up = up.parentElement)
      tops.push(up.scrollTop);
    return tops;
  });

/** Types, steps back, has the field drawn anew by `change`, and types on without a click. Gives the whole text. */
async function typeThrough(field: Locator, text: string, change: () => Promise<unknown>) {
  const { keyboard } = field.page();
  await field.fill(text);
  for (let steps = 3; steps; steps--) await keyboard.press("ArrowLeft");
  const [old, before] = [await field.elementHandle(), await scrolls(field)];
  await change();
  await expect.poll(() => old!.evaluate(({ isConnected }) => isConnected)).toBe(false);
  await expect(field).toBeFocused();
  expect(await scrolls(field)).toEqual(before);
  await keyboard.type("very ");
  const whole = `${text.slice(0, -3)}very ${text.slice(-3)}`;
  await expect(field).toHaveValue(whole);
  return { whole, scrolled: before.filter(Boolean).length };
}

test("Lost typing: on a sheet @both", async ({ seat }) => {
  const { gm, player, villager, power } = await gmAndPlayer(seat);
  const update = (uuid: string, changes: object) => () =>
    gm.evaluate(async ([uuid, changes]) => void (await fromUuidSync(uuid).update(changes)), [uuid, changes]);

  const item = await openSheet(player, power);
  await player.evaluate((uuid) => void fromUuidSync(uuid).sheet.setPosition({ height: 220 }), power);
  const effect = item.locator("[name='system.sideEffect']");
  const { whole, scrolled } = await typeThrough(effect, LONG, update(power, { "system.cost": 22 }));
  expect(scrolled).toBe(2);
  await effect.blur();
  await expect.poll(() => stored(gm, power, "system.sideEffect")).toBe(whole);
  await expect(item.locator("[name='system.cost']")).toHaveValue("22");

  const sheet = await openSheet(player, villager);
  await typeThrough(sheet.locator("[name='system.qualities.0']"), "Not shy", update(villager, { "system.fear": 4 }));
  expect(await stored(gm, villager, "system.qualities")).toEqual([]);
  // The first Escape leaves the field, and saves it.
  await player.keyboard.press("Escape");
  await expect.poll(() => stored(gm, villager, "system.qualities")).toEqual(["Not very shy"]);
  await expect(sheet.locator("[name='system.fear']")).toHaveValue("4");
});

test("Lost typing: in a dialog and on a card @both", async ({ seat }) => {
  const { gm, player, villager, hero } = await gmAndPlayer(seat);
  await (await openSheet(player, hero)).locator("[data-action=check][data-arg=agi]").click();
  const hard = player.locator("[data-action=answer][data-arg='16']");
  const odds = await hard.textContent();
  await player.locator("[name=bonus]").fill("+1");
  await typeThrough(player.locator("[name=label]"), "It is wet", () =>
    gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ "system.agi.value": 2 })), hero),
  );
  await expect(hard).not.toHaveText(odds!);
  await hard.click();
  await expect(lastCard(gm)).toContainText(/It is very wet\s*\+1/);

  await gm.evaluate(rigDice, { d20: [20], d6: [1, 2] });
  await player.evaluate(
    async (uuid) => void (await game.soglia.wulfach.act(fromUuidSync(uuid), { pairing: "fear" })),
    villager,
  );
  const line = lastCard(player).locator("[name=line]");
  const { whole, scrolled } = await typeThrough(line, LONG, async () => {
    await lastCard(gm).locator("[name=line]").fill("The wind rises.");
    await gm.keyboard.press("Enter");
  });
  expect(scrolled).toBe(1);
  await player.keyboard.press("Enter");
  await expect(line).toHaveValue("");
  const lines = () => gm.evaluate(() => game.messages.contents.at(-1).system.lines.map(({ text }: any) => text));
  await expect.poll(lines).toEqual(["The wind rises.", whole]);
});

test("Lost typing: a click that leaves a field both saves it and counts", async ({ seat }) => {
  const { gm, player, hero } = await gmAndPlayer(seat);
  const sheet = await openSheet(player, hero);
  await sheet.locator("[name='system.agi.value']").fill("7");
  // A hand is slower than a server on the same machine.
  await sheet.locator("[data-action=check][data-arg=agi]").click({ delay: 300 });
  await expect(player.locator("[name=bonus]")).toBeVisible();
  await expect.poll(() => stored(gm, hero, "system.agi.value")).toBe(7);
});

test("Lost typing: a dialog opened by a double click keeps the focus, and stays on top", async ({ seat }) => {
  const { player, villager } = await gmAndPlayer(seat);
  await player.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ "system.reserve": 3 })), villager);
  await (await openSheet(player, villager)).locator("[data-action=ransom]").dblclick({ delay: 120 });
  await player.keyboard.type("2");
  const tokens = player.locator(".soglia-app [name=tokens]");
  await expect(tokens).toHaveValue("2");
  await tokens.click({ trial: true });
});

test("A double click on a journal link or a hotbar slot draws one card", async ({ seat }) => {
  const { gm, player, hero, power } = await gmAndPlayer(seat);
  await gm.evaluate(rigCards, ["2H", "3H", "4H", "5H"]);
  const pages = [{ name: "Roof", type: "text", text: { content: "<p>@Check[Bolt 8]{Jump}</p>" } }];
  const journal = await gm.evaluate(
    async (pages) => (await JournalEntry.create({ name: "Chase", ownership: { default: 2 }, pages })).uuid,
    pages,
  );
  await player.evaluate(async (uuid) => {
    const command = `game.soglia.command("/check Bolt 8", "${uuid}");`;
    await game.user.assignHotbarMacro(await Macro.create({ name: "Bolt", type: "script", command }), 1);
  }, hero);
  await expect.poll(() => stored(player, journal, "name")).toBe("Chase");

  const link = (await openSheet(player, journal)).getByRole("button", { name: "Jump" });
  for (const [index, shortcut] of [link, player.locator("#hotbar [data-slot='1']")].entries()) {
    // Slow enough for the first half's card to be drawn before the second half.
    await shortcut.dblclick({ delay: 200 });
    // Requests are made in order, so a doubled one would come before this.
    await player.evaluate((uuid) => game.soglia.caos.harm(fromUuidSync(uuid), 1).then(Boolean), hero);
    expect(await stored(player, hero, `system.spent.${power.slice(-16)}`)).toBe(index + 1);
  }
  expect(await player.evaluate(() => game.soglia.caos.deck().discard)).toEqual(["2H", "3H"]);
});
