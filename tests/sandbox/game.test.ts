// Sources: #N is an issue of github.com/foundryvtt/foundryvtt, "wiki" is foundryvtt.wiki/en/development, "types" is fvtt-types.
import { expect, test } from "vitest";
import { toyTable } from "./toy-table.ts";

test("init has world settings, but no user and no translations (wiki api/game)", async () => {
  const { table, gm, player } = await toyTable();
  await gm.game.settings.set("toy", "level", 3);
  await table.settle();
  expect(player.window.toy.changes).toEqual([3]);
  const { toy } = (await player.reload()).window;
  expect(toy.stages).toEqual(["init", "i18nInit", "setup", "ready"]);
  expect(toy.atInit).toEqual({ level: 3, user: null, text: "TOY.hello" });
});

test("translations fall back to English, then to the key (wiki api/localization)", async () => {
  const { table, pawn } = await toyTable();
  const { i18n } = (await table.join("Player 2", { lang: "it" })).game;
  expect([i18n.format("TOY.hello", { name: "A" }), i18n.localize("TOY.onlyEnglish"), i18n.localize("NO")]).toEqual([
    "Ciao, A",
    "English",
    "NO",
  ]);
  expect(pawn.system.schema.fields.hp.label).toBe("Health");
});

test("a socket message is JSON, names its true sender, and reaches every tab but the emitter (wiki api/sockets)", async () => {
  const { table, gm, player } = await toyTable();
  const tabs = [gm, player, await table.join("Player 1")];
  const heard = tabs.map(({ game }) => {
    const messages: unknown[] = [];
    game.socket.on("system.toy", (...args: unknown[]) => messages.push(args));
    return messages;
  });
  player.game.socket.emit("system.toy", { set: new Set([1]) }, gm.userId);
  await table.settle();
  const arrived = [[{ set: {} }, player.userId]];
  expect(heard).toEqual([arrived, [], arrived]);
});

test("activeGM is the connected GM of highest role, while any tab of theirs is open (types collections/users)", async () => {
  const { table, gm, player } = await toyTable();
  await table.join("Assistant");
  const names = [];
  for (const tab of [gm, await table.join("Gamemaster")]) {
    tab.close();
    await table.settle();
    names.push(player.game.users.activeGM.name);
  }
  expect(names).toEqual(["Gamemaster", "Assistant"]);
});

test("each generation has its own chat mode and chat text (release notes 14.355)", async () => {
  const [v13, v14] = [(await toyTable({ generation: 13 })).gm, (await toyTable()).gm];
  expect([v13.game.settings.get("core", "rollMode"), v14.game.settings.get("core", "messageMode")]).toEqual([
    "publicroll",
    "public",
  ]);
  expect(() => v13.game.settings.get("core", "messageMode")).toThrow("not a registered");
  expect(() => v14.game.settings.get("core", "rollMode")).toThrow("deprecated");
  const typed: string[] = [];
  for (const { window } of [v13, v14]) {
    window.Hooks.on("chatMessage", (_: unknown, text: string) => !typed.push(text));
    await window.ui.chat.processMessage("/go");
  }
  expect(typed).toEqual(["/go", "<p>/go</p>"]);
});

test("a documented member that is missing throws, an old global too, and an unknown name is undefined (types)", async () => {
  const { gm, pawn } = await toyTable();
  expect(() => gm.game.gamepad).toThrow("game.gamepad");
  expect(() => pawn.getTokenImages).toThrow("Actor#getTokenImages");
  expect(() => gm.window.foundry.applications.api.DialogV2).toThrow("DialogV2");
  expect(() => gm.window.renderTemplate).toThrow("deprecated");
  expect([gm.game.dice3d, gm.window.crypto.subtle]).toEqual([undefined, undefined]);
});

test("a roll is revived by class name, with its options but not its data (types client/dice/roll)", async () => {
  const { table, gm, player } = await toyTable();
  const uniforms = [0.99, 0];
  gm.window.CONFIG.Dice.randomUniform = () => uniforms.shift();
  const roll = await new gm.window.toy.ToyRoll("2d20kh", { lost: 1 }, { kept: 1 }).evaluate();
  const { id } = await gm.window.ChatMessage.create({ rolls: [roll, { ...roll.toJSON(), class: "Minified" }] });
  await table.settle();
  const [revived, ...others] = player.game.messages.get(id).rolls;
  expect([revived.constructor.name, revived.total, revived.options, revived.data, others]).toEqual([
    "ToyRoll",
    20,
    { kept: 1 },
    {},
    [],
  ]);
  expect(revived.dice[0].results.map((die: any) => die.result)).toEqual([1, 20]);
});

test("a dealt card stays in its deck as drawn, and recall brings it home (types documents/cards)", async () => {
  const { gm } = await toyTable();
  const cards = ["a", "b", "c"].map((name) => ({ _id: name.repeat(16), name }));
  const [deck, hand] = await gm.window.Cards.create([
    { name: "D", type: "deck", cards },
    { name: "H", type: "hand" },
  ]);
  expect(deck.cards.has("a".repeat(16))).toBe(false);
  await deck.deal([hand], 2);
  expect([
    deck.cards.size,
    deck.availableCards.length,
    hand.cards.contents[0].origin === deck,
    gm.game.messages.size,
  ]).toEqual([3, 1, true, 1]);
  await expect(hand.draw(deck, 2)).rejects.toThrow("not 2 available");
  await deck.recall();
  expect([deck.availableCards.length, hand.cards.size]).toEqual([3, 0]);
});

test("when the order changes, the turn follows the current combatant (#12990)", async () => {
  const { table, gm, player } = await toyTable();
  const combat = await gm.window.Combat.create({ combatants: [{ name: "A", initiative: 30 }, { name: "B" }] });
  await combat.rollAll();
  await combat.startCombat();
  await combat.combatants.getName("B").update({ initiative: 40 });
  await table.settle();
  expect([player.game.combat.turn, player.game.combat.combatant.name]).toEqual([1, "A"]);
  expect(player.document.querySelectorAll("[data-combatant-id]")).toHaveLength(2);
  await combat.resetAll();
  expect(combat.turns.map((combatant: any) => combatant.initiative)).toEqual([null, null]);
});

test("a script macro is an async function, and goes on its author's hotbar (types documents/macro)", async () => {
  const { game, window } = (await toyTable()).player;
  const macro = await window.Macro.create({ name: "M", type: "script", command: "return (await toy.lazy()).answer" });
  await game.user.assignHotbarMacro(macro, 2);
  expect([await macro.execute(), game.user.hotbar]).toEqual([42, { 2: macro.id }]);
});
