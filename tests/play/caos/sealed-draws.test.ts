import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { draw as drawInPublic, outcome, seated } from "../referee/scene.ts";
import { savedWorld } from "../stored/saved.ts";
import { openCity, refusal } from "./city.ts";
import { faces, text } from "./screen.ts";

/** Every field with the length of its value. Numbers and truths stay as they are, but for clocks and the step numbers made from them. */
function shapeOf(frames) {
  const shape = (key, value) => {
    if (/time|^(n|step|after)$/i.test(key)) return "clock";
    return typeof value === "string" ? value.length : value;
  };
  return frames.map((frame) => JSON.stringify(JSON.parse(frame), shape));
}

const loseKey = (table) => Object.keys(table.world.files).forEach((path) => table.removeFile(path));

describe.each(GENERATIONS)("sealed draws on V%i", (generation) => {
  test("a blind failure, success, Jack, joker and Ace reach a player alike in fields, lengths and writes", async () => {
    const received = [];
    for (const card of ["2H", "10S", "JH", "joker-black", "AS"]) {
      const { table, join, power, draw, cost } = await openCity(generation);
      await draw("3C");
      const watcher = await join("Player 3", { record: true });
      await table.advance(2000);
      watcher.frames.length = 0;
      const { writes } = await cost(() => draw(card, { mode: "blind", power }));
      await table.advance(2000);
      expect(watcher.frames.join()).not.toContain(`"${card}"`);
      expect(watcher.deck().pile).toContain(card);
      received.push({ writes, frames: shapeOf(watcher.frames) });
      table.close();
    }
    expect(received[0].writes).toBe(3);
    expect(received).toEqual(Array(5).fill(received[0]));
  }, 60_000);

  test("a private draw opens for its player and the GM, also after a reload, and its pick reaches nobody else", async () => {
    const { table, gm, ada, join, draw } = await openCity(generation);
    await draw("3C");
    const watcher = await join("Player 3", { record: true });
    watcher.frames.length = 0;
    const message = await draw("joker-red", { mode: "gm" });
    expect(message.system).toMatchObject({ card: "joker-red", total: 21, success: true, phase: "done" });
    await ada.move(message, { type: "wild", value: 3, suit: "H" });
    await ada.move(message, { type: "canon", text: "Zanzibar" });
    expect(watcher.frames.join()).not.toMatch(/joker-red|"wild"|"type":"canon"|Zanzibar/);
    for (const seat of [gm, ada]) await seat.reload();
    await table.advance(5000);
    const seen = [gm, ada, watcher].map((seat) => seat.last().system.total);
    expect(seen).toEqual([11, 11, null]);
  });

  test("a face-down card is not drawn again, and once revealed stays face up when the chat is cleared", async () => {
    const { table, gm, bo, draw } = await openCity(generation);
    const message = await draw("9H", { mode: "blind" });
    await gm.reload();
    await table.advance(5000);
    expect((await draw("9H")).system.card).not.toBe("9H");
    await gm.move(message, "reveal");
    await gm.done(gm.window.ChatMessage.deleteDocuments([], { deleteAll: true }));
    expect(faces(await bo.panel())).toContain("9 of Hearts");
  });

  test("a blind draw is for whoever is a GM now, not for whoever was one", async () => {
    const { table, gm, bo, join, draw } = await openCity(generation);
    const assistant = await join("Assistant");
    await draw("9H", { mode: "blind" });
    assistant.close();
    const { users } = gm.game;
    await gm.done(users.getName("Assistant").update({ role: 1 }));
    await gm.done(users.getName("Player 2").update({ role: 3 }));
    for (const seat of [assistant, bo]) await seat.reload();
    await table.advance(5000);
    expect([assistant, bo].map((seat) => seat.last().system.card)).toEqual([null, "9H"]);
  });

  test("a hidden combatant's initiative card stays among the unseen", async () => {
    const { gm, bo, rig, enlist } = await openCity(generation);
    await enlist(["Thug"], { hidden: true });
    rig("AS");
    await gm.done(gm.game.combat.rollAll());
    expect(bo.deck()).toMatchObject({ aces: [], discard: [] });
    expect(faces(await bo.panel())).toContain("A card face down");
    expect(text(await bo.panel())).toContain("4 Aces not yet seen");
  });

  test("without the key a hidden draw is refused, and public play goes on with a note", async () => {
    const { table, gm, ada, draw } = await openCity(generation);
    const blind = await draw("9H", { mode: "blind" });
    loseKey(table);
    await gm.reload();
    await table.advance(5000);
    expect((await draw("9H")).system.card).toBe("9H");
    expect(text(ada.shown(ada.game.messages.contents.at(-2)))).toContain("gone back into the pile");
    const { writes } = table;
    expect(await refusal(ada.check("Ada", { threshold: 8, mode: "gm" }))).toBe("keyMissing");
    expect(await refusal(gm.move(blind, "reveal"))).toBe("keyMissing");
    expect(table.writes).toBe(writes);
    await gm.move(blind, "abandon");
    expect(blind.system.steps.at(-1).type).toBe("abandon");
  });

  test.each([true, false])("a blind check of format 1 plays on (key: %s)", async (hasKey) => {
    const world = { ...savedWorld(), ...(!hasKey && { files: {} }) };
    const [table, gm, player] = await seated(["Gamemaster", "Player 1"], { generation, world });
    const blind = player.game.messages.find(({ system }) => system.mode === "blind");
    const deck = () => player.game.soglia.caos.deck();
    expect(deck().pile).toContain("2S");
    expect(JSON.stringify(table.world.documents.cards)).not.toContain("hidden:");
    if (hasKey) expect(JSON.stringify(blind.toObject())).not.toContain(`"2S"`);
    expect(await outcome(table, drawInPublic(player))).toBe("made");
    expect(await outcome(table, gm.game.soglia.move(blind, { type: "reveal" }))).toBe("made");
    await table.settle();
    expect(blind.system).toMatchObject({ card: "2S", revealed: true });
    if (hasKey) expect(deck().discard).toContain("2S");
    expect(Object.values(deck()).flat()).toHaveLength(54);
    expect(table.errors).toEqual([]);
  });
});
