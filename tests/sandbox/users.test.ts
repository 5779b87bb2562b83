// Sources: "types" is fvtt-types, and dnd5e is github.com/foundryvtt/dnd5e.
import { expect, test } from "vitest";
import { toyTable } from "./toy-table.ts";

test("a player writes their own flags, which all can read, and nobody else's (dnd5e base-actor-sheet.mjs)", async () => {
  const { table, gm, player } = await toyTable();
  await player.game.user.setFlag("toy", "note", "Mine");
  await table.settle();
  expect(gm.game.users.get(player.userId).getFlag("toy", "note")).toBe("Mine");
  await expect(player.game.users.getName("Player 2").setFlag("toy", "note", "")).rejects.toThrow("permission");
});

test("a role changes under a connected tab, which is not reloaded (types documents/user)", async () => {
  const { table, gm } = await toyTable();
  const assistant = await table.join("Assistant");
  await gm.game.users.get(assistant.userId).update({ role: 1 });
  await table.settle();
  expect(assistant.game.user.isGM).toBe(false);
  await expect(assistant.game.settings.set("toy", "level", 2)).rejects.toThrow("permission");
});

test("a deleted user is logged out, and their messages lose their author (types documents/chat-message)", async () => {
  const { table, gm, player } = await toyTable();
  const { id } = await player.window.ChatMessage.create({ content: "Bye" });
  await gm.game.users.get(player.userId).delete();
  await table.settle();
  expect([player.closed, gm.game.messages.get(id).author, table.errors]).toEqual([true, null, []]);
});

test("a user setting is each user's own, and is stored in the world (types collections/world-settings)", async () => {
  const { table, gm, player } = await toyTable();
  for (const { game } of [gm, player])
    game.settings.register("toy", "size", { scope: "user", type: Number, default: 1 });
  for (const size of [2, 3]) await player.game.settings.set("toy", "size", size);
  await table.settle();
  expect([gm, player].map(({ game }) => game.settings.get("toy", "size"))).toEqual([1, 3]);
  expect(gm.game.settings.storage.get("world").size).toBe(1);
});

test("a player's settings pane has client and user settings only (types helpers/client-settings)", async () => {
  const { player } = await toyTable();
  for (const scope of ["world", "client", "user"])
    player.game.settings.register("toy", scope, { scope, config: true, type: Boolean, default: false });
  player.window.ui.sidebar.changeTab("settings", "primary");
  const fields = [...player.document.querySelectorAll<HTMLInputElement>('#sidebar [name^="toy."]')];
  expect(fields.map(({ name }) => name)).toEqual(["toy.client", "toy.user"]);
});

test("the server's time is known despite a wrong clock, and sync is one round trip (types helpers/time)", async () => {
  const { table } = await toyTable({ latency: 200 });
  const { game, window } = await table.join("Player 2", { clockSkew: 60_000 });
  const start = table.now;
  await game.time.sync();
  expect([table.now - start, game.time.serverTime - table.now, window.Date.now() - table.now]).toEqual([
    200, 0, 60_000,
  ]);
});

test("an owner imports over their own actor, but not a GM's field (types ClientDocument#importFromJSON)", async () => {
  const { mine } = await toyTable();
  const file = (system: object) => JSON.stringify({ ...mine.toCompendium(), system });
  await mine.importFromJSON(file({ hp: 2 }));
  expect(mine.system.hp).toBe(2);
  await expect(mine.importFromJSON(file({ rank: 9 }))).rejects.toThrow("permission");
});

test("the ownership form's Everyone reaches each player who has no level of their own (types DocumentOwnershipConfig)", async () => {
  const { table, gm, pawn } = await toyTable();
  const click = async (selector: string, text = "") => {
    [...gm.document.querySelectorAll<HTMLElement>(selector)].find((one) => one.textContent.includes(text))!.click();
    await table.settle();
  };
  await click("[data-tab=actors]");
  await click('[aria-label="More for Pawn"]');
  await click("#sandbox-menu button", "Ownership");
  gm.document.querySelector<HTMLSelectElement>("select[name=default]")!.value = "2";
  await click(".application [type=submit]");
  expect(["Player 1", "Player 2"].map((name) => pawn.getUserLevel(gm.game.users.getName(name)))).toEqual([3, 2]);
});

test("a page inherits its journal's ownership unless it has its own, and has an editor (types journal-entry-page)", async () => {
  const { table, gm, player } = await toyTable();
  const pages = [{ name: "Plain" }, { name: "Mine", ownership: { [player.userId]: 3 } }];
  const { id } = await gm.window.JournalEntry.create({ name: "Book", ownership: { default: 2 }, pages });
  await table.settle();
  const [plain, mine] = player.game.journal.get(id).pages;
  await expect(plain.update({ name: "Taken" })).rejects.toThrow("permission");
  const { element } = await mine.sheet.render({ force: true });
  element.querySelector("[contenteditable]").innerHTML = "<p>Words</p>";
  element.querySelector(".save").click();
  await table.settle();
  expect([plain.getUserLevel(), mine.text.content]).toEqual([2, "<p>Words</p>"]);
});
