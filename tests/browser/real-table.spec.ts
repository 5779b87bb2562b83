import { readFileSync } from "node:fs";
import { test } from "../support/fixtures.ts";
import { answer, button, expect, playing, press, seatGM, STILL } from "./person.ts";

const slip = (name, tokens) => ({ type: "innocence", name, system: { tokens } });

/** What was typed at the table, each of which belongs to one event. */
const TYPED = [
  "Keep the vigil",
  "Hold the door",
  "It knows your name.",
  "I sleep with the axe.",
  "For the miller",
  "The square wants a name.",
  "Climb the crane",
  "Stop the tram",
  "The rails bend home.",
  "A good night's work",
];
const TOLD = {
  en: { chapters: ["Day 1", "Night 1", "Day 1"], cards: ["10 of Spades", "Ace of Hearts"] },
  it: { chapters: ["Giorno 1", "Notte 1", "Giorno 1"], cards: ["10 di Picche", "Asso di Cuori"] },
};

test("an evening of each game with real dice and cards leaves a book in each language, with every event once @both @full", async ({
  seat,
  context,
}) => {
  test.setTimeout(240_000);
  const gm = await seatGM(seat);
  const { add, inSheet, inPanel, posted } = playing(gm);
  const system = { fear: 2, lycanthropy: 1, innocence: 1 };
  const items = [slip("Trust", 1), slip("Faith", 7)];
  const agnese = await add({ type: "villager", name: "Agnese", player: "Player 1", system, items });
  const lampo = await add({ type: "hero", name: "Lampo", player: "Player 1" });
  await gm.evaluate(() => game.settings.set("soglia", "byHand", true));
  const player = await seat("Player 1", { ...STILL, lang: "it" });
  for (const page of [gm, player]) await page.evaluate(() => game.settings.set("soglia", "stage", "never"));
  const dialog = player.locator(`.soglia-app:has(${button("answer")})`);
  const move = (page, id, move) =>
    page.evaluate(async ([id, move]) => void (await game.soglia.move(game.messages.get(id), move)), [id, move]);

  /** The d20 is tapped, and the pool typed. */
  const act = (intent, d20, d6s) =>
    inSheet(player, agnese.id, async (sheet) => {
      await sheet.locator(button("tab", "act")).click();
      await sheet.locator("[name=byHand]").check();
      await sheet.locator("[name=intent]").fill(intent);
      await sheet.locator(button("pairing", "fear")).click();
      await dialog.locator(button("d20", d20)).click();
      await dialog.locator("[name=d6]").fill(d6s);
      return posted(player, () => answer(player));
    });
  const check = (action, enter) =>
    inSheet(player, lampo.id, async (sheet) => {
      await sheet.locator(button("tab", "play")).click();
      await sheet.locator(button("check", "agi")).click();
      await dialog.locator("[name=action]").fill(action);
      await dialog.locator("[name=real]").check();
      await dialog.locator(button("answer", 12)).click();
      return posted(player, () => enter(player.locator(".s-picker")));
    });

  await test.step("a day and a night in Wulfach", async () => {
    const vigil = await act("Keep the vigil", 4, "6 1");
    await press(player, vigil, "push", 0);
    await move(player, vigil, { type: "place", innocences: { [agnese.Faith]: 1 }, reserve: 1 });
    await gm.evaluate(async ({ id, Trust }) => {
      await game.soglia.wulfach.writeContrappasso(game.actors.get(id).items.get(Trust), "I sleep with the axe.");
      await game.soglia.wulfach.turnBlock();
    }, agnese);

    const door = await act("Hold the door", 20, "23");
    await move(gm, door, { type: "say", text: "It knows your name." });
    for (const die of [0, 1]) await press(player, door, "push", die);
    await move(player, door, { type: "sacrifice", innocence: agnese.Trust });
    await press(player, door, "rollExtra", 5);
    await press(player, door, "push", 2);
    await move(player, door, { type: "giveUp" });
    await gm.evaluate(async (id) => {
      const { wulfach, move } = game.soglia;
      await wulfach.ransom(game.actors.get(id), 1, "For the miller");
      await move(await wulfach.conflict("stake", "The square wants a name.", [game.actors.get(id)]), {
        type: "settle",
      });
    }, agnese.id);
  });

  await test.step("a day in Caos City", async () => {
    const plain = await check("Climb the crane", async (picker) => {
      await picker.locator("[name=typed]").fill("10p");
      await player.keyboard.press("Enter");
    });
    await player.locator(`#sidebar [data-card="${plain}"] ${button("keep", "in")}`).click();
    const ace = await check("Stop the tram", async (picker) => {
      await picker.locator(button("pickRank", "A")).click();
      await picker.locator(button("pickSuit", "H")).click();
    });
    await move(player, ace, { type: "canon", text: "The rails bend home." });
    await gm.evaluate(
      async (id) => void (await game.soglia.caos.awardXp(game.actors.get(id), 2, "A good night's work")),
      lampo.id,
    );
    await player.waitForFunction(() => JSON.stringify(game.journal.contents).includes("A good night"));
  });

  await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
  await expect(player.locator("[data-card]")).toHaveCount(0);

  await test.step("the GM shows everyone the last chapter", async () => {
    await inPanel(gm, (panel) => panel.locator(button("chronicle")).click());
    await gm.locator(button("showLast")).click();
    await expect(player.locator(".s-chapter.caos h2")).toBeInViewport();
    await expect(player.locator(".s-chapter h2").first()).not.toBeInViewport();
    for (const page of [gm, player]) await page.locator(`.soglia-chronicle ${button("close")}`).click();
  });

  for (const [lang, page] of Object.entries({ en: gm, it: player })) {
    await test.step(`the book in ${lang}`, async () => {
      const saved = page.waitForEvent("download");
      await inPanel(page, (panel) => panel.locator(button("book")).click());
      const book = await context.newPage();
      const requests = [];
      book.on("request", (request) => requests.push(request.url()));
      await book.setContent(readFileSync(await (await saved).path(), "utf8"));

      await expect(book.locator("html")).toHaveAttribute("lang", lang);
      await expect(book.locator(".chapter h2")).toHaveText(TOLD[lang].chapters);
      await expect(book.locator(".chapter article")).toHaveCount(7);
      await expect(book.locator("[data-sides]")).toHaveText(["4", "6", "1", "20", "2", "3", "5"]);
      const text = await book.locator("body").textContent();
      const once = [...TYPED, ...TOLD[lang].cards];
      // The epilogue gives a lost slip's back again.
      const times = (words: string): number => (words === "I sleep with the axe." ? 2 : 1);
      expect(once.filter((words) => text.split(words).length - 1 !== times(words))).toEqual([]);
      expect(text).not.toContain("SOGLIA.");
      expect(requests).toEqual([]);
    });
  }
});
