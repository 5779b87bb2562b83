import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { dialogOf, lastMessage, said, textOf } from "../table/scene.ts";
import { chronicled, journalOf, timesIn } from "./reading.ts";

describe.each(GENERATIONS)("the chronicle on V%i", (generation) => {
  test("each day or night is a chapter with its acts in full, which a player reads after the chat is cleared", async () => {
    const { gm, player, trust, move, done, click, panel, sacrifice, consolidate, clearChat, chapters, book } =
      await chronicled(generation);
    await done(gm.game.soglia.wulfach.assignRole("werewolf", gm.game.user));
    await done(gm.game.soglia.wulfach.turnBlock());
    const lost = await sacrifice();
    await move(player, lost, "rollExtra");
    await move(player, lost, "say", { text: "I bar the door." });
    await move(player, lost, "push", { die: 2 });
    await move(player, lost, "giveUp");
    await done(gm.game.soglia.wulfach.turnBlock());
    await consolidate();
    await clearChat();

    expect(await chapters()).toEqual({
      "Night 1": [
        expect.stringMatching(
          /^Agnese Hide the knife .*Werewolf opposes \(Gamemaster\) Threshold20 Fear1 2 Extra dice3 Agnese I bar the door\. TrustSuspicion .*lost for good.* Agnese gives up at 6/,
        ),
      ],
      "Day 2": [expect.stringMatching(/Keep the vigil.*1 token goes to the reserve.*“Faith” is consolidated/)],
    });
    expect([trust.system.state, timesIn(textOf((await book(player)).querySelector(".chapter")), "Suspicion")]).toEqual([
      "lost",
      1,
    ]);
    await click(await panel(player), "chronicle");
    expect(textOf(journalOf(player).sheet.element)).toMatch(/Night 1.*Suspicion.*Day 2.*“Faith” is consolidated/);
  });

  test("each reads it in their own language, whoever refereed, with typed text as typed", async () => {
    const { table, player, check, move, chapters, reader } = await chronicled(generation);
    const italian = await table.join("Player 2", { lang: "it" });
    await move(player, await check("AS"), "canon", { text: "The tower falls." });
    const told = (client) => expect.stringMatching(`${said(client, "Event.epic.name")} The tower falls\\.`);
    expect(await chapters(italian)).toEqual({ "Giorno 1": [told(italian)] });
    expect(await chapters(player)).toEqual({ "Day 1": [told(player)] });
    expect(textOf(await reader(italian))).toMatch(/Giorno 1.*Momento Epico The tower falls\./);
    expect(textOf(await reader(italian))).not.toMatch(/Day|Epic Moment/);
  });

  test("a GM's words stay when the player then records the canon, and when the card is undone", async () => {
    const { gm, player, check, move, done, book, click, reader } = await chronicled(generation);
    const ace = await check("AS");
    const [page] = journalOf(gm).pages.contents;
    await click(await reader(gm), "write", page.id);
    expect(page.sheet.rendered).toBe(true);
    await done(page.update({ name: "The storm", "text.content": "<p>It rained.</p>" }));
    await move(player, ace, "canon", { text: "The tower falls." });
    const chapter = async () => textOf((await book(player)).querySelector(".chapter"));
    expect(await chapter()).toMatch(/^Day 1The storm It rained\..*The tower falls\./);
    await move(gm, ace, "undo");
    expect(await chapter()).toContain("It rained.");
  });

  test("Aces, jokers, powers and deaths go in by themselves, and no plain check", async () => {
    const { gm, player, hero, bolt, check, done, click, sheet, chapters } = await chronicled(generation);
    await check("5H");
    expect(journalOf(gm)).toBeUndefined();
    await check("9H", { power: bolt.id });
    await check("joker-black");
    await done(gm.game.soglia.caos.newDay({ awake: gm.game.actors.contents }));
    await check("joker-red");
    await done(hero.update({ "system.pf.value": 0 }));
    await click(await sheet(player, hero, "play"), "die");
    await click(dialogOf(player), "answer");
    const having = (text: string) => expect.stringContaining(text);
    expect(await chapters()).toEqual({
      "Day 1": [having("Side effect: Static (−2 PP)"), having(said(gm, "Event.twist.name"))],
      "Day 2": [having(said(gm, "Event.rescue.name")), having(said(gm, "Note.death", { name: "Lampo" }))],
    });
  });

  test("what is undone leaves it", async () => {
    const { gm, player, villager, move, done, consolidate, chapters } = await chronicled(generation);
    const won = await consolidate();
    await done(player.game.soglia.wulfach.ransom(villager, 1, "For the miller"));
    expect((await chapters())["Day 1"]).toEqual([expect.any(String), expect.stringContaining("For the miller")]);
    for (const message of [lastMessage(gm), won]) await move(gm, message, "undo");
    expect(await chapters()).toEqual({});
  });

  test("a push or a line on an act in it writes nothing more, and is read all the same", async () => {
    const { table, player, move, sacrifice, chapters } = await chronicled(generation);
    const open = await sacrifice();
    await move(player, open, "rollExtra");
    const written: string[] = [];
    table.faults.refuseWrite = ({ type }) => written.push(type) < 0;
    await move(player, open, "push", { die: 2 });
    await move(player, open, "say", { text: "Still here." });
    expect(written).toEqual(["ChatMessage", "ChatMessage"]);
    expect((await chapters())["Day 1"]).toEqual([expect.stringMatching(/Still here\..*is at 6/)]);
  });

  test("a write carries one card, however many the chapter has", async () => {
    const { table, check } = await chronicled(generation);
    await check("AS");
    const cards: string[][] = [];
    table.faults.refuseWrite = ({ type, data }: any) =>
      type === "JournalEntryPage" && cards.push(Object.keys(data[0].flags.soglia.events)) < 0;
    const later = [await check("AH"), await check("AD")];
    expect(cards).toEqual(later.map(({ id }) => [id]));
  });

  test("a deleted one starts again, and one that cannot be written holds nothing up", async () => {
    const { table, gm, check, done, chapters } = await chronicled(generation);
    await check("AS");
    await done(journalOf(gm).delete());
    await check("AH");
    table.faults.refuseWrite = ({ type }) => type.startsWith("Journal");
    expect((await check("AD")).system.success).toBe(true);
    expect((await chapters())["Day 1"]).toHaveLength(1);
  });

  test("with both games, no chapter comes after the last that was played", async () => {
    const { gm, player, check, consolidate, click, reader } = await chronicled(generation);
    await check("AS");
    await consolidate();
    await click(await reader(gm), "showLast");
    const shown = journalOf(player).sheet.element;
    const order = [...shown.querySelectorAll(".s-chapter")].map(({ className }) => className);
    expect(order).toEqual(["s-chapter caos", "s-chapter wulfach"]);
    expect(shown.querySelector('[data-action="turn"]')).toBeNull();
  });

  test("the GM shows everyone the last chapter, each time that they ask", async () => {
    const { table, gm, player, check, done, click, reader } = await chronicled(generation);
    const italian = await table.join("Player 2", { lang: "it" });
    await check("AS");
    await done(gm.game.soglia.caos.newDay({ awake: gm.game.actors.contents }));
    await check("AH");
    for (let times = 2; times; times--) {
      await click(await reader(gm), "showLast");
      const last = (client) => textOf(journalOf(client).sheet.element.querySelector(".s-chapter:last-child h2"));
      expect([last(player), last(italian)]).toEqual(["Day 2", "Giorno 2"]);
      await done(journalOf(player).sheet.close());
    }
    expect((await reader(player)).querySelector('[data-action="showLast"]')).toBeNull();
  });
});
