import { test } from "../support/fixtures.ts";
import { rigCards } from "../support/stage.ts";
import { answer, button, cardOn, expect, holds, playing, press, seatGM, STILL } from "./person.ts";

test("a GM and two players climb to each ending, draw out the Aces and start a new day @both @full", async ({
  seat,
  server,
}) => {
  test.setTimeout(300_000);
  const gm = await seatGM(seat);
  const [one, two] = [await seat("Player 1"), await seat("Player 2", STILL)];
  const everyone = [gm, one, two];
  const { add, declare, inSheet, posted } = playing(gm);
  const items = [{ type: "innocence", name: "Faith" }];
  const marta = await add({
    type: "villager",
    name: "Marta",
    player: "Player 1",
    system: { fear: 3, lycanthropy: 2 },
    items,
  });
  const volt = await add({ type: "hero", name: "Volt", player: "Player 2", system: { agi: { value: 8, max: 8 } } });
  await holds(two, `Actor.${volt.id}`, { agi: { value: 8 } });
  await holds(one, `Actor.${marta.id}`, { fear: 3 });

  const climb = (threshold) => declare(one, marta.id, "lie", { d20: [2, threshold], d6: [3, 4, 6] });
  const ends = async (act, outcome) => {
    await holds(gm, `ChatMessage.${act}`, { phase: "done", outcome });
    for (const page of everyone) await expect(cardOn(page, act).locator(`[data-outcome="${outcome}"]`)).toBeVisible();
  };
  /** A real Foundry does not count its writes. */
  const within = async (budget, action) => {
    const before = server.writes();
    const result = await action();
    if (before !== undefined) expect(server.writes() - before).toBeLessThanOrEqual(budget);
    return result;
  };

  await test.step("a win, with its tokens placed", async () => {
    const act = await climb(7);
    await expect(cardOn(two, act).locator("[data-face]")).toHaveCount(3);
    await expect(cardOn(two, act).locator("[data-action]:not(.s-keep)")).toHaveCount(0);
    const refusal = await within(0, () =>
      two.evaluate(
        (id) => game.soglia.move(game.messages.get(id), { type: "push", die: 0 }).catch(({ message }) => message),
        act,
      ),
    );
    expect(refusal).toBe(await two.evaluate(() => game.i18n.localize("SOGLIA.Refusal.notYours")));

    await within(1, () => press(one, act, "push", 1));
    await expect(cardOn(two, act)).toContainText("4 of 7");
    await press(one, act, "push", 2);
    await cardOn(one, act).locator(button("more", "reserve")).click();
    await expect(cardOn(one, act).locator(button("more", "reserve"))).toBeDisabled();
    await cardOn(one, act).locator(button("fill", marta.Faith)).click();
    await press(one, act, "place");
    await ends(act, "won");
    await holds(two, `Actor.${marta.id}.Item.${marta.Faith}`, { tokens: 2 });
  });

  await test.step("giving up, at once and midway", async () => {
    for (const pushed of [[], [0]]) {
      const act = await climb(19);
      for (const die of pushed) await press(one, act, "push", die);
      await press(one, act, "giveUp");
      await ends(act, "gaveUp");
    }
  });

  await test.step("a tie kept, and a tie conceded", async () => {
    const kept = await climb(6);
    await press(one, kept, "push", 2);
    await press(one, kept, "keepTie");
    await ends(kept, "won");
    await holds(one, `Actor.${marta.id}`, { reserve: 1 });

    const conceded = await climb(6);
    await press(one, conceded, "push", 2);
    await press(one, conceded, "concedeTie");
    await cardOn(one, conceded).locator(button("fill", "reserve")).click();
    await press(one, conceded, "place");
    await ends(conceded, "conceded");
    await holds(one, `Actor.${marta.id}`, { reserve: 3 });
  });

  const draw = async (card) => {
    await gm.evaluate(rigCards, [card]);
    return inSheet(two, volt.id, async (sheet) => {
      await sheet.locator(button("tab", "play")).click();
      await sheet.locator(button("check", "agi")).click();
      return posted(two, () => answer(two, 20));
    });
  };
  const acesSpent = async (count) => {
    for (const page of everyone) await expect(page.locator('#soglia-bar [data-where="spent"]')).toHaveCount(count);
  };

  await test.step("draws, until all four Aces are out", async () => {
    await holds(one, `ChatMessage.${await draw("10S")}`, { card: "10S", total: 18, success: false });
    // The first draw also made the deck, and an Ace adds a page to the chronicle. This one is a plain check.
    await holds(one, `ChatMessage.${await within(2, () => draw("KH"))}`, { total: 21, success: true });
    for (const [index, ace] of ["AS", "AH", "AD", "AC"].entries()) {
      const check = await draw(ace);
      await holds(gm, `ChatMessage.${check}`, { card: ace, success: true });
      await expect(cardOn(one, check).locator('[data-outcome="success"]')).toBeVisible();
      await acesSpent(index + 1);
    }
  });

  await test.step("a new day", async () => {
    await expect(two.locator(button("newDay"))).toHaveCount(0);
    // C20: the first deal is Day 1's, and only the next one returns the Aces.
    for (const spent of [4, 0]) {
      await gm.locator(`#soglia-bar ${button("newDay")}`).click();
      await gm.locator(`.s-primary${button("answer")}`).click();
      await expect(gm.locator(button("answer"))).toHaveCount(0);
      await acesSpent(spent);
    }
    const { pile, discard, aces, daily } = await one.evaluate(() => game.soglia.caos.deck());
    expect([pile.length, discard, aces, daily.length]).toEqual([51, [], [], 3]);
  });
});
