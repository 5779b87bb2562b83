// Sources: "types" is fvtt-types.
import { expect, test } from "vitest";
import type { Client } from "../support/table.ts";
import { toyTable } from "./toy-table.ts";

const press = ({ window, document }: Client, init: KeyboardEventInit) =>
  document.activeElement!.dispatchEvent(new window.KeyboardEvent("keydown", { bubbles: true, ...init }));

test("a key binding needs its exact modifiers and no focused field, and cannot be added late (types client-keybindings)", async () => {
  const { gm, pawn } = await toyTable();
  for (const shiftKey of [true, false]) press(gm, { code: "KeyP", shiftKey });
  (await pawn.sheet.render(true)).element.querySelector("input").focus();
  press(gm, { code: "KeyP", shiftKey: true });
  expect(gm.window.toy.presses).toBe(1);
  expect(() => gm.game.keybindings.register("toy", "late", { name: "Late" })).toThrow("after the init hook");
});

test("data-tooltip is a key or HTML, and data-tooltip-text is text (types tooltip-manager)", async () => {
  const { table, gm } = await toyTable();
  const shown = async (dataset: object) => {
    const element = gm.document.body.appendChild(gm.document.createElement("span"));
    Object.assign(element.dataset, dataset);
    element.dispatchEvent(new gm.window.Event("pointerover", { bubbles: true }));
    await table.advance(500);
    return gm.document.querySelector("#tooltip:not([hidden])")?.textContent;
  };
  expect(await shown({ tooltip: "TOY.onlyEnglish" })).toBe("English");
  expect(await shown({ tooltip: "<b>Al</b>" })).toBe("Al");
  expect(await shown({ tooltipText: "<b>Al</b>" })).toBe("<b>Al</b>");
  expect(await shown({})).toBeUndefined();
});

test("five notifications show at once, and a progress bar stays until it is full (types ui/notifications)", async () => {
  const { table, gm } = await toyTable();
  const { notifications } = gm.window.ui;
  const progress = notifications.info("Starting", { progress: true });
  for (const word of "abcde") notifications.info(word);
  progress.update({ pct: 0.5, message: "Half " });
  expect(notifications.element.textContent).toBe("Half abcd");
  await table.advance(5000);
  expect(notifications.element.textContent).toBe("Half e");
  progress.update({ pct: 1 });
  await table.advance(1000);
  expect(notifications.has(progress)).toBe(false);
});

test("a sound plays on this client, and a missing file is an error (types audio/helper)", async () => {
  const { gm, player } = await toyTable();
  for (const src of ["sounds/notify.wav", "systems/toy/none.ogg"])
    await gm.window.foundry.audio.AudioHelper.play({ src });
  expect([gm.sounds.length, player.sounds, gm.errors]).toEqual([2, [], [expect.stringContaining("none.ogg")]]);
});

test("a module's subtype is offered when creating, and base is allowed but not offered (types Document.TYPES)", async () => {
  const { table, gm } = await toyTable({ modules: [{ id: "shop", documentTypes: { Item: { wares: {} } } }] });
  const { Item } = gm.window;
  void Item.createDialog();
  await table.settle();
  const offered = [...gm.document.querySelectorAll<HTMLOptionElement>("[name=type] option")].map(({ value }) => value);
  expect(offered).toEqual(["gear", "shop.wares"]);
  expect(await Item.create(["base", "shop.wares"].map((type) => ({ name: "Thing", type })))).toHaveLength(2);
});

test("a portrait's editImage submits the picked path with the form (types api/document-sheet)", async () => {
  const { table, gm, pawn } = await toyTable();
  const { window } = await pawn.sheet.render(true);
  window.content.insertAdjacentHTML("beforeend", '<img data-action="editImage" data-edit="img" src="old.svg">');
  window.content.querySelector("img").click();
  await table.settle();
  gm.window.foundry.applications.instances.get("file-picker").options.callback("new.svg");
  await table.settle();
  expect(pawn.img).toBe("new.svg");
});
