import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { refusal, textOf } from "../table/scene.ts";
import { chronicled, journalOf } from "./reading.ts";

describe.each(GENERATIONS)("adding cards and taking them out, on V%i", (generation) => {
  test("one click adds any card to its own day, once, and another takes it out", async () => {
    const { gm, player, check, done, click, chapters } = await chronicled(generation);
    const plain = await check("5H");
    const dawn = await done<any>(gm.game.soglia.caos.newDay({ awake: gm.game.actors.contents }));
    const night = await done<any>(gm.game.soglia.wulfach.turnBlock());
    const role = await done<any>(gm.game.soglia.wulfach.assignRole("werewolf", gm.game.user)).then(() =>
      gm.game.messages.contents.at(-1),
    );
    await done(gm.game.soglia.wulfach.turnBlock());
    await click(player.card(plain), "keep", "in");
    for (const message of [plain, role, night, dawn]) await done(player.game.soglia.chronicle.add(message));
    expect(await chapters()).toEqual({
      "Night 1": [expect.stringContaining("Night 1"), expect.stringContaining("Werewolf")],
      "Day 1": [expect.stringContaining("5 of Hearts")],
      "Day 2": [expect.stringContaining("Day 2")],
    });
    await click(gm.card(plain), "keep", "out");
    expect(Object.keys(await chapters())).toEqual(["Night 1", "Day 2"]);
  });

  test("what is taken out stays out as play goes on, and can be put back after the chat is cleared", async () => {
    const { gm, player, check, move, click, clearChat, reader, chapters } = await chronicled(generation);
    const ace = await check("AS");
    await click(player.card(ace), "keep", "out");
    await move(player, ace, "canon", { text: "The tower falls." });
    await clearChat();
    expect(await chapters()).toEqual({});
    await click(await reader(gm), "putBack", ace.id);
    expect(await chapters()).toEqual({ "Day 1": [expect.stringContaining("The tower falls.")] });
    await click(await reader(player), "takeOut", ace.id);
    expect(await chapters()).toEqual({});
  });

  test("a player cannot take out another's card, nor put back what a GM took out", async () => {
    const { table, gm, player, check, done } = await chronicled(generation);
    const other = await table.join("Player 2");
    const ace = await check("AS");
    await expect(done(other.game.soglia.chronicle.remove(ace))).rejects.toThrow(refusal(other, "gmOnly"));
    await done(gm.game.soglia.chronicle.remove(ace));
    await expect(done(player.game.soglia.chronicle.add(ace))).rejects.toThrow(refusal(player, "takenOutByGM"));
    expect(player.card(ace).querySelector(".s-keep")).toBeNull();
  });

  test.each(["gm", "blind", "self"])("a %s check is in neither it nor the log until it is revealed", async (mode) => {
    const { gm, player, check, move, done, chapters } = await chronicled(generation);
    const hidden = await check("AH", { mode });
    for (const client of [gm, player]) {
      await expect(done(client.game.soglia.chronicle.add(hidden))).rejects.toThrow(refusal(gm, "chronicleHidden"));
      expect(client.game.messages.get(hidden.id).export()).not.toContain("Ace");
    }
    expect(journalOf(gm)).toBeUndefined();
    await move(mode === "self" ? player : gm, hidden, "reveal");
    expect(await chapters()).toEqual({ "Day 1": [expect.stringContaining("Ace of Hearts")] });
  });

  test("a card that the GM makes private leaves it for good", async () => {
    const { gm, player, check, move, done, clearChat, chapters } = await chronicled(generation);
    const ace = await check("AS");
    await move(player, ace, "canon", { text: "The tower falls." });
    await done(ace.update({ whisper: [gm.game.user.id] }));
    await clearChat();
    expect([await chapters(gm), JSON.stringify(journalOf(player)).includes("tower")]).toEqual([{}, false]);
  });

  test("a message that is not a card is refused by name", async () => {
    const { gm, done } = await chronicled(generation);
    const said = await done(gm.window.ChatMessage.create({ content: "Hello" }));
    await expect(done(gm.game.soglia.chronicle.add(said))).rejects.toThrow(refusal(gm, "notACard"));
    await expect(gm.game.soglia.chronicle.add(undefined)).rejects.toThrow(refusal(gm, "cardGone"));
  });

  test("not even a GM's book has a sealed back, a secret block or a page that players may not see", async () => {
    const { gm, faith, done, consolidate, book } = await chronicled(generation);
    await done(gm.game.soglia.wulfach.writeContrappasso(faith, "MARKER"));
    await consolidate();
    const content = '<p>Told, as @UUID[Actor.abc]{Agnese} knows.</p><section class="secret"><p>MARKER</p></section>';
    await done(journalOf(gm).pages.contents[0].update({ "text.content": content }));
    const hidden = { name: "MARKER", ownership: { default: 0 }, text: { content: "<p>MARKER</p>" } };
    await done(journalOf(gm).createEmbeddedDocuments("JournalEntryPage", [hidden]));
    const { body } = await book(gm);
    expect(textOf(body)).toContain("Told, as Agnese knows.");
    expect(body.innerHTML).not.toContain("MARKER");
  });
});
