// Foundry's habits that catch a system out. "types" is fvtt-types, and docs/foundry.md has the other sources.
import { expect, test } from "vitest";
import { toyTable } from "./toy-table.ts";

test("deleting a stack first recalls its cards, and says so in chat", async () => {
  const { gm } = await toyTable();
  const deck = await gm.window.Cards.create({ name: "Deck", type: "deck", cards: [{ name: "Ace" }] });
  const hand = await gm.window.Cards.create({ name: "Hand", type: "hand" });
  await deck.deal([hand], 1, { chatNotification: false });
  await hand.delete();
  expect([deck.availableCards.length, gm.game.messages.size]).toEqual([1, 1]);
});

test("Escape closes windows unless a field or a form's button has the focus by then (types KeyboardManager#hasFocus)", async () => {
  const { table, player, mine } = await toyTable();
  const { element } = await mine.sheet.render({ force: true });
  const survives = async (control) => {
    control.focus();
    control.dispatchEvent(new player.window.KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
    await table.advance(1000);
    return element.isConnected;
  };
  const input = element.querySelector("input");
  expect([await survives(input), await survives(element.querySelector("[data-action=hurt]"))]).toEqual([true, true]);
  input.addEventListener("keydown", () => input.blur());
  expect(await survives(input)).toBe(false);
});

test("a button in a journal is disabled for a reader who cannot edit it", async () => {
  const { table, gm, player } = await toyTable();
  const pages = [{ name: "Page", text: { content: '<button id="go">Go</button>' } }];
  const { id } = await gm.window.JournalEntry.create({ name: "Book", ownership: { default: 2 }, pages });
  await table.settle();
  for (const { game } of [gm, player]) await game.journal.get(id).sheet.render({ force: true });
  expect([gm, player].map(({ document }) => document.querySelector("#go").disabled)).toEqual([false, true]);
});

test("an inline roll in a new message is rolled once and stored, and elsewhere when it is enriched", async () => {
  const { gm } = await toyTable();
  const { content } = await gm.window.ChatMessage.create({ content: "[[3d1]] [[words]]" });
  expect(content).toMatch(/^<a class="inline-roll.*>3<\/a> \[\[words]]$/);
  expect(await gm.window.CONFIG.ux.TextEditor.enrichHTML("[[2d1]]")).toMatch(/inline-roll.*>2</);
});

test("a message leaves the log when it stops being visible", async () => {
  const { table, gm, player } = await toyTable();
  const message = await gm.window.ChatMessage.create({ content: "Hello" });
  await table.settle();
  expect(player.card(message)).not.toBeNull();
  await message.update({ whisper: [gm.userId] });
  await table.settle();
  expect(player.card(message)).toBeNull();
});

test("a module can pick and recall a card without the stack's own methods (types Cards#_drawCards, Card#recall)", async () => {
  const { gm } = await toyTable();
  const deck = await gm.window.Cards.create({ name: "Deck", type: "deck", cards: [{ name: "Ace" }] });
  const hand = await gm.window.Cards.create({ name: "Hand", type: "hand" });
  const dealt = await deck._drawCards(1)[0].pass(hand, { chatNotification: false });
  await dealt.recall();
  expect([deck.availableCards.length, hand.cards.size]).toEqual([1, 0]);
});
