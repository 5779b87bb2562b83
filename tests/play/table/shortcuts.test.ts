import { describe, expect, test } from "vitest";
import { BOTH_GENERATIONS } from "../../scope.ts";
import { lastMessage, lastNotice, refusal, scene } from "./scene.ts";

function dragData(client, element) {
  const types = [];
  const setData = (_type, text) => types.push(text);
  element.dispatchEvent(
    Object.assign(new client.window.Event("dragstart", { bubbles: true }), { dataTransfer: { setData, types } }),
  );
  return JSON.parse(types.at(-1));
}

describe.each(BOTH_GENERATIONS)("shortcuts on V%i", (generation) => {
  test("an intent, a characteristic and a power go to the hotbar, and work after a reload", async () => {
    const { gm, player, villager, hero, bolt, sheet, rest, done } = await scene(generation);
    const slot = (index) => player.document.querySelector<any>(`#hotbar [data-slot="${index + 1}"]`);
    const sources = [
      [villager, "[data-action=intent][data-arg=lie]", { pairing: "fear", intent: "lie" }],
      [hero, "[data-action=check][data-arg=pp]", { stat: "pp", power: null }],
      [hero, `[data-item-id="${bolt.id}"]`, { power: { name: "Bolt" } }],
      [hero, "[data-action=check][data-arg=pp]", { stat: "pp" }],
    ];
    for (const [index, [actor, selector]] of sources.entries()) {
      player.drop(slot(index), dragData(player, (await sheet(player, actor)).querySelector(selector)));
      await rest();
    }
    expect(player.game.macros.size).toBe(3);
    await player.reload();
    for (const [index, [actor, , state]] of sources.entries()) {
      slot(index).click();
      await rest();
      expect(lastMessage(gm).system).toMatchObject({ actor: actor.uuid, ...state });
    }
    await done(hero.delete());
    slot(1).click();
    await rest();
    expect(lastNotice(player)).toBe(refusal(player, "actorGone"));
  });

  test.each([
    [
      "en",
      "/act lie",
      { pairing: "fear", intent: "lie" },
      "/check agi hard +2",
      { stat: "agi", threshold: 16, bonus: 2 },
    ],
    [
      "it",
      "/atto paura sbarro <la> porta & via",
      { intent: "sbarro <la> porta & via" },
      " /PROVA bolt",
      { threshold: null, power: { name: "Bolt" } },
    ],
  ])("chat commands in %s start an act and a check", async (lang, actLine, act, checkLine, check) => {
    const { table, gm, done } = await scene(generation);
    const { window } = await table.join("Player 1", { lang });
    for (const line of [actLine, checkLine]) await done(window.ui.chat.processMessage(line));
    expect(gm.game.messages.map(({ system }) => system)).toMatchObject([act, check]);
  });

  test("a bonus keeps its sign however it is typed, and a power's name is not one", async () => {
    const { gm, player, hero, bolt, done } = await scene(generation);
    await done(bolt.update({ name: "X-23" }));
    const plus = ["agi +2", "agi+2", "agi (+2)", "AGI + 2", "agi ＋２", "agi+3-1"];
    for (const [words, state] of [
      ...plus.map((words) => [words, { threshold: null, bonus: 2 }]),
      ...["agi-2", "agi –2", "agi −2"].map((words) => [words, { threshold: null, bonus: -2 }]),
      ["agi 12+2", { threshold: 12, bonus: 2 }],
      ["x-23+1", { threshold: null, bonus: 1, power: { name: "X-23" } }],
    ]) {
      await done(player.game.soglia.command(`/check ${words}`, hero.uuid));
      expect(lastMessage(gm).system, words).toMatchObject(state);
    }
    expect(player.notifications).toEqual([]);
  });

  test.each(["en", "it"])("Languages: the words of either language work for a reader of %s", async (lang) => {
    const { table, gm, done } = await scene(generation);
    const { window } = await table.join("Player 1", { lang });
    for (const [line, state] of [
      ["/prova Agilità difficile", { stat: "agi", threshold: 16 }],
      ["/check patience heroic", { stat: "pp", threshold: 20 }],
      ["/atto paura", { pairing: "fear", intent: "" }],
      ["/atto MENTIRE", { pairing: "fear", intent: "lie" }],
      ["/act lycanthropy", { pairing: "lycanthropy" }],
    ]) {
      await done(window.ui.chat.processMessage(line));
      expect(lastMessage(gm).system, line).toMatchObject(state);
      if (lastMessage(gm).type === "act") await done(gm.game.soglia.move(lastMessage(gm), { type: "giveUp" }));
      else await done(lastMessage(gm).delete());
    }
  });

  test("a command that cannot be followed says why, and other text is left to Foundry", async () => {
    const { table, gm, done } = await scene(generation);
    const [player, stranger] = [table.clients[1], await table.join("Player 2")];
    for (const [client, line, reason] of [
      [player, "/act", "actUsage"],
      [player, "/act xyzzy", "actUsage"],
      [player, "/check", "checkUsage"],
      [player, "/check agi pp", "checkUsage"],
      [stranger, "/check agi", "noCharacter"],
    ]) {
      await done(client.window.ui.chat.processMessage(line));
      expect(lastNotice(client)).toBe(refusal(client, reason));
    }
    await done(gm.game.settings.set("soglia", "game", "wulfach"));
    for (const line of ["/check agi", "/action"])
      await expect(player.window.ui.chat.processMessage(line)).rejects.toThrow("not a valid chat");
    await done(player.window.ui.chat.processMessage("I /act surprised"));
    expect(gm.game.messages.map(({ type }) => type)).toEqual(["base"]);
  });

  test("links work in a journal that the reader cannot edit, by click and by key", async () => {
    const { gm, player, sheet, done, rest } = await scene(generation);
    const pages = [{ name: "Door", text: { content: "<p>@Act[lie]{Tell a lie} or @Check[agi 16 +2]</p>" } }];
    const journal = await done(gm.window.JournalEntry.create({ name: "Scene", ownership: { default: 2 }, pages }));
    const links = [...(await sheet(player, journal)).querySelectorAll("[data-command]")];
    expect(links.map(({ textContent }) => textContent)).toEqual(["Tell a lie", "/check agi 16 +2"]);
    links[0].click();
    await rest();
    links[1].dispatchEvent(new player.window.KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    await rest();
    expect(gm.game.messages.map(({ system }) => system)).toMatchObject([
      { intent: "lie" },
      { threshold: 16, bonus: 2 },
    ]);
  });
});
