import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { dialogOf, lastMessage, said, scene, textOf } from "./scene.ts";

const journalOf = (client) => client.game.journal.get("SogliaChronicle0");
const pagesOf = (client) => journalOf(client)?.pages.map(({ name, text }) => `${name} ${text.content}`) ?? [];

describe.each(GENERATIONS)("the chronicle on V%i", (generation) => {
  test("it tells of lost and consolidated innocences, and a player reads it after the chat is cleared", async () => {
    const { gm, player, trust, faith, act, move, pushAll, done, click, panel } = await scene(generation);
    await done(gm.game.soglia.wulfach.writeContrappasso(trust, "Suspicion"));
    const lost = await act(20, [1, 1, 1]);
    await pushAll(lost);
    await move(player, lost, "sacrifice", { innocence: trust.id });
    await move(player, lost, "rollExtra");
    await move(player, lost, "say", { text: "I bar the door." });
    await move(player, lost, "push", { die: 2 });
    await move(player, lost, "giveUp");
    for (let turns = 2; turns; turns--) await done(gm.game.soglia.wulfach.turnBlock());
    const won = await act(3, [6, 1]);
    await move(player, won, "push", { die: 0 });
    await move(player, won, "place", { innocences: { [faith.id]: 1 }, reserve: 1 });
    await done(gm.window.ChatMessage.deleteDocuments([], { deleteAll: true }));

    await click(await panel(player), "chronicle");
    expect(textOf(journalOf(player).sheet.element)).toMatch(
      /Day 1: Agnese.*Suspicion.*“Trust” is lost.*I bar the door.*Day 2: Agnese.*“Faith” is consolidated/,
    );
  });

  test("it tells of Epic Moments, twists and rescues, and of no plain or hidden draw", async () => {
    const { gm, player, check, move, done } = await scene(generation);
    await check("5H");
    const hidden = await check("AH", { mode: "blind" });
    expect(pagesOf(player)).toEqual([]);
    await move(player, await check("AS"), "canon", { text: "The tower falls." });
    await check("joker-black");
    await done(gm.game.soglia.caos.newDay({ awake: gm.game.actors.contents }));
    await check("joker-red");
    const page = (day, event, rest = "") =>
      expect.stringMatching(`Day ${day}: Lampo.*${said(gm, `Event.${event}.name`)}.*${rest}`);
    expect(pagesOf(player)).toEqual([page(1, "epic", "The tower falls"), page(1, "twist"), page(2, "rescue")]);
    await move(gm, hidden, "reveal");
    expect(pagesOf(player)).toHaveLength(4);
  });

  test("what is undone leaves it", async () => {
    const { gm, player, hero, trust, faith, act, move, done, sheet, click } = await scene(generation);
    const won = await act(3, [6, 1]);
    await move(player, won, "push", { die: 0 });
    await move(player, won, "place", { innocences: { [faith.id]: 1, [trust.id]: won.system.award - 2 }, reserve: 1 });
    await done(hero.update({ "system.pf.value": 0 }));
    await click(await sheet(player, hero, "play"), "die");
    await click(dialogOf(player), "answer");
    expect(pagesOf(player)).toHaveLength(2);
    for (const message of [lastMessage(gm), won]) await move(gm, message, "undo");
    expect([hero.system.dead, pagesOf(player)]).toEqual([false, []]);
  });

  test("a GM's edit stays, a deleted one starts again, and one that cannot be written holds nothing up", async () => {
    const { table, gm, check, move, done } = await scene(generation);
    const ace = await check("AS");
    await done(journalOf(gm).pages.get(ace.id).update({ "text.content": "<p>Mine</p>" }));
    await move(gm, ace, "undo");
    await move(gm, ace, "threshold", { threshold: 8 });
    expect(pagesOf(gm)).toEqual([expect.stringContaining("Mine")]);
    await done(journalOf(gm).delete());
    await check("AH");
    table.faults.refuseWrite = ({ type }) => type.startsWith("Journal");
    expect((await check("AD")).system.success).toBe(true);
    expect(pagesOf(gm)).toHaveLength(1);
  });
});
