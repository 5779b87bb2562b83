// Sources: #N is an issue of github.com/foundryvtt/foundryvtt, "wiki" is foundryvtt.wiki/en/development, "types" is fvtt-types.
import { expect, test } from "vitest";
import { toyTable } from "./toy-table.ts";

test("a sheet is a form with merged options, working actions, and renders on any change (wiki api/applicationv2)", async () => {
  const { table, pawn, mine } = await toyTable();
  const { element } = await mine.sheet.render({ force: true });
  expect([element.tagName, element.className]).toEqual(["FORM", "application sheet toy"]);
  element.querySelector("[data-action=hurt]").click();
  await pawn.items.contents[0].update({ name: "Chain" });
  await table.settle();
  expect([element.querySelector("input").value, element.querySelector(".draggable").textContent]).toEqual([
    "4",
    "Chain",
  ]);
  await pawn.delete();
  await table.settle();
  expect([element.isConnected, table.errors]).toEqual([false, []]);
});

test("a render keeps the focus of a named field, but not what was typed in it (#11511)", async () => {
  const { player, mine } = await toyTable();
  const { element } = await mine.sheet.render(true);
  Object.assign(element.querySelector("input"), { value: "7" }).focus();
  await mine.sheet.render();
  expect(player.document.activeElement).toMatchObject({ name: "system.hp", value: "5" });
});

test("a read-only sheet disables its controls (foundryvtt/crucible#1037)", async () => {
  const { table, pawn } = await toyTable();
  await pawn.update({ "ownership.default": 2 });
  const { element } = await (await table.join("Player 2")).game.actors.get(pawn.id).sheet.render(true);
  expect(
    ["input", "[data-action=hurt]", "[data-action=close]"].map((control) => element.querySelector(control).disabled),
  ).toEqual([true, true, false]);
});

test("a part must have one root element (wiki api/applicationv2)", async () => {
  const { api } = (await toyTable()).gm.window.foundry.applications;
  class Broken extends api.HandlebarsApplicationMixin(api.ApplicationV2) {
    static PARTS = { main: { template: "systems/toy/templates/two-roots.hbs" } };
  }
  await expect(new Broken().render(true)).rejects.toThrow("single HTML element");
});

test("a dropped item is copied (wiki guides/applicationV2-conversion-guide)", async () => {
  const { table, gm, pawn } = await toyTable();
  const item = await gm.window.Item.create({ name: "Axe", type: "gear" });
  gm.drop((await pawn.sheet.render(true)).element, item.toDragData());
  await table.settle();
  expect([pawn.items.size, gm.game.items.size]).toEqual([2, 1]);
});

test("prose-mirror fires change when it saves (types applications/elements/prosemirror-editor)", async () => {
  const { table, pawn } = await toyTable();
  const editor = (await pawn.sheet.render(true)).element.querySelector("prose-mirror");
  editor.open = true;
  editor.querySelector("[contenteditable]").innerHTML = "<p>Written</p>";
  editor.querySelector("button").click();
  await table.settle();
  expect(pawn.system.notes).toBe("<p>Written</p>");
});

test("the log and a pop-out replace a message's element, and the log follows its visibility (foundryvtt/dnd5e#6852)", async () => {
  const { table, gm, player } = await toyTable();
  const [secret] = await gm.window.ChatMessage.create([{ content: "One", whisper: [gm.userId] }, { content: "Two" }]);
  await table.settle();
  const [before, popout] = [gm.card(secret), await gm.popOut(secret)];
  const log = () => [...player.document.querySelectorAll(".message-content")].map((entry) => entry.textContent);
  expect(log()).toEqual(["Two"]);
  await secret.update({ whisper: [], content: "Told" });
  await table.settle();
  expect([log(), before?.isConnected, popout.querySelector(".message-content")?.textContent]).toEqual([
    ["Told", "Two"],
    false,
    "Told",
  ]);
  await gm.window.ChatMessage.deleteDocuments([], { deleteAll: true });
  await table.settle();
  expect([log(), popout.isConnected]).toEqual([[], false]);
});

test("an enricher's onRender runs when its element enters the page (types applications/ux/text-editor)", async () => {
  const { table, gm } = await toyTable();
  const rendered: unknown[] = [];
  gm.window.CONFIG.TextEditor.enrichers.push({
    id: "shout",
    pattern: /@Shout\[(\w+)\]/g,
    enricher: ([, word]: string[]) => Object.assign(gm.document.createElement("b"), { textContent: word }),
    onRender: (element: HTMLElement) => rendered.push(element.innerHTML),
  });
  await gm.window.ChatMessage.create({ content: "@Shout[a] and @Shout[b]" });
  await table.settle();
  expect(rendered).toEqual(["<b>a</b>", "<b>b</b>"]);
});

test("header controls are in a menu, for users with their ownership (types api/application HeaderControlsEntry)", async () => {
  const { table, pawn } = await toyTable();
  await pawn.update({ "ownership.default": 2 });
  const { sheet } = (await table.join("Player 2")).game.actors.get(pawn.id);
  const controls = ["OBSERVER", "OWNER"].map((ownership) => ({ label: ownership, action: "count", ownership }));
  let clicks = 0;
  const options = { document: sheet.document, window: { controls }, actions: { count: () => clicks++ } };
  const { element } = await new sheet.constructor(options).render(true);
  element.querySelector("[data-action=toggleControls]").click();
  expect(element.querySelector(".controls-dropdown:not([hidden])").textContent).toBe("OBSERVER");
  element.querySelector("[data-action=count] button").click();
  expect([clicks, element.querySelector(".controls-dropdown").hidden]).toEqual([1, true]);
});
