import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { button, openVillage, textsOf } from "./village.ts";

const activeTab = (sheet) => sheet.querySelector(".tab.active").dataset.tab;

describe.each(GENERATIONS)("the intents on V%i", (generation) => {
  test("W4 /act takes an intent and the words after it, and the sheet offers the latest first", async () => {
    const { village, gm, owner } = await openVillage(generation);
    for (const [line, act] of [
      ["/act lie to the priest", { pairing: "fear", intent: "lie", words: "to the priest" }],
      ["/atto Nascondersi nel fienile", { pairing: "innocence", intent: "hide", words: "nel fienile" }],
      ["/act act in anger", { intent: "rage", words: "" }],
      ["/act fear lie low", { pairing: "fear", intent: "lie low", words: "" }],
    ]) {
      await owner.do(owner.game.soglia.command(line));
      const message = gm.game.messages.contents.at(-1);
      expect(message.system).toMatchObject(act);
      await owner.move(message, "giveUp");
    }
    await village.set("hiddenIntents", "hide");
    expect(textsOf(await owner.sheet(), `.s-play ${button("recent")}`)).toEqual(["Act in anger", "Lie"]);
  });

  test("W4 the search prefers the start of a word, and Enter takes the one intent that is left", async () => {
    const { owner } = await openVillage(generation, { owner: { lang: "it" } });
    const sheet = await owner.sheet();
    await owner.type(sheet, "intent", "menti");
    expect(textsOf(sheet, `${button("intent")}:not([hidden])`)).toEqual(["Mentire"]);
    await owner.type(sheet, "intent", "ment");
    expect(textsOf(sheet, `${button("intent")}:not([hidden])`)).toEqual(["Ragionare a mente fredda", "Mentire"]);
    await owner.type(sheet, "intent", "sbarro la porta");
    await owner.click(sheet, "searchIntent");
    expect(owner.warnings).toEqual([owner.t("Refusal.pickPairing")]);
    await owner.type(sheet, "intent", "nascond");
    await owner.click(sheet, "searchIntent");
    expect(owner.game.messages.contents.at(-1).system.intent).toBe("hide");
  });

  test("W4 each has a picture of its own for the hotbar", async () => {
    const { owner } = await openVillage(generation);
    const draggable = [...(await owner.sheet()).querySelectorAll(".s-pairings [data-command]")];
    expect(new Set(draggable.map(({ dataset }) => dataset.img)).size).toBe(35 + 3);
  });

  test("W3 a call to act waits until the character acts, and leads to the intents and then to the act", async () => {
    const { gm, owner, other } = await openVillage(generation);
    const sheet = await owner.sheet();
    const call = await gm.do(gm.api.callForAct(gm.actor));
    const waiting = other.t("Waiting.call", { name: "Marta" });
    const panel = await other.panel();
    expect([activeTab(sheet), panel.textContent]).toEqual(["play", expect.stringContaining(waiting)]);
    await owner.click(owner.card(call), "sheet");
    expect(activeTab(sheet)).toBe("act");
    await owner.click(sheet, "intent", "flee");
    expect([activeTab(sheet), panel.textContent]).toEqual(["play", expect.not.stringContaining(waiting)]);
    expect(sheet.querySelector(button("stage")).dataset.arg).toBe(gm.game.messages.contents.at(-1).id);
  });
});
