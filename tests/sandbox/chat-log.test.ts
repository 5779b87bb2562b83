// Sources: #N is an issue of github.com/foundryvtt/foundryvtt, "types" is fvtt-types.
import { expect, test } from "vitest";
import type { Client } from "../support/table.ts";
import { toyTable } from "./toy-table.ts";

const floating = ({ document }: Client) =>
  [...document.querySelectorAll("#chat-notifications .message-content")].map(({ textContent }) => textContent);

test("with the log out of view a new message floats for five seconds, and an update does not (#12458, #13720)", async () => {
  const { table, gm, player } = await toyTable();
  const away = await table.join("Player 2", { chat: "collapsed" });
  const message = await gm.window.ChatMessage.create({ content: "One" });
  await gm.window.ChatMessage.create({ content: "Secret", whisper: [gm.userId] });
  await table.advance(4000);
  await message.update({ content: "Two" });
  await table.settle();
  expect([floating(away), floating(player)]).toEqual([["Two"], []]);
  await table.advance(1000);
  await message.update({ content: "Three" });
  await table.settle();
  expect(floating(away)).toEqual([]);
});

test("a small screen gets only a pip, until the log is both active and expanded (#12458, types sidebar)", async () => {
  const { table, gm } = await toyTable();
  const phone = await table.join("Player 2", { chat: "collapsed", before: (window) => (window.innerWidth = 390) });
  const { sidebar, chat } = phone.window.ui;
  const hasPip = () => !!phone.document.querySelector(".notification-pip:not([hidden])");
  sidebar.changeTab("actors", "primary");
  await gm.window.ChatMessage.create({ content: "One" });
  await table.settle();
  chat.activate();
  expect([floating(phone), hasPip(), chat.active, sidebar.expanded]).toEqual([[], true, true, false]);
  sidebar.expand();
  expect(hasPip()).toBe(false);
});

test("clearing the log runs each pre-delete hook, hides deleteAll from it and ignores its veto (#11310)", async () => {
  const { table, gm, player } = await toyTable();
  await gm.window.ChatMessage.create([{ content: "One" }, { content: "Two" }]);
  const seen: unknown[] = [];
  gm.window.Hooks.on("preDeleteChatMessage", (_: unknown, options: any) => (seen.push(options.deleteAll), false));
  gm.document.querySelector<HTMLElement>("[data-action=flush]")!.click();
  await table.settle();
  gm.document.querySelector<HTMLElement>(".application [type=submit]")!.click();
  await table.settle();
  expect([seen, player.game.messages.size]).toEqual([[undefined, undefined], 0]);
});

test("_preDeleteOperation can turn a clearing into a list (types common/abstract/document)", async () => {
  const { gm } = await toyTable();
  const { ChatMessage } = gm.window;
  const [kept] = await ChatMessage.create([{ content: "Kept" }, { content: "Gone" }]);
  ChatMessage._preDeleteOperation = (_: unknown, operation: any) =>
    Object.assign(operation, { deleteAll: false, ids: operation.ids.filter((id: string) => id !== kept.id) });
  await ChatMessage.deleteDocuments([], { deleteAll: true });
  expect([...gm.game.messages.keys()]).toEqual([kept.id]);
});

test("the log is exported from each message's stored content (types documents/chat-message)", async () => {
  const { gm } = await toyTable();
  await gm.window.ChatMessage.create({ content: "<p>Hello <b>all</b></p>", speaker: { alias: "Crier" } });
  gm.document.querySelector<HTMLElement>("[data-action=export]")!.click();
  expect(await gm.window.foundry.utils.readTextFromFile(gm.downloads[0])).toMatch(/^\[.+] Crier\nHello all$/);
});

test.each([13, 14] as const)(
  "V%i's message menu reads its own keys (types applications/ux/context-menu)",
  async (generation) => {
    const { table } = await toyTable({ generation });
    const chosen: unknown[] = [];
    const choose = (element: HTMLElement) => chosen.push(element.dataset.messageId);
    const entries =
      generation === 13
        ? [
            { name: "Keep", callback: choose },
            { name: "Never", condition: () => false },
          ]
        : [
            { label: "Keep", onClick: (_: Event, element: HTMLElement) => choose(element) },
            { label: "Never", visible: () => false },
          ];
    const gm = await table.join("Assistant");
    const log = new gm.window.foundry.applications.sidebar.tabs.ChatLog();
    gm.window.Hooks.on("getChatMessageContextOptions", (_: unknown, all: object[]) => all.push(...entries));
    const { id } = await gm.window.ChatMessage.create({ content: "One" });
    await log.render();
    log.element.querySelector(".message").dispatchEvent(new gm.window.MouseEvent("contextmenu", { bubbles: true }));
    expect(gm.document.querySelector("#context-menu")?.textContent).toBe("Keep");
    gm.document.querySelector<HTMLElement>(".context-item")!.click();
    expect([chosen, gm.document.querySelector("#context-menu")]).toEqual([[id], null]);
  },
);
