import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { button, openVillage } from "./village.ts";

const offered = (root) =>
  [...root.querySelectorAll(`${button("intent")}:not([hidden])`)].map(({ dataset }) => dataset.arg);
const lastAct = (seat) => seat.game.messages.contents.at(-1);

describe.each(GENERATIONS)("declaring on V%i", (generation) => {
  test("W4 W5 the sheet has 35 intents under their pairings, with pools and odds, and a click starts the act", async () => {
    const { village, owner, other } = await openVillage(generation, {
      system: { fear: 2, lycanthropy: 1, innocence: 3 },
    });
    const sheet = await owner.sheet();
    expect(new Set(offered(sheet)).size).toBe(35);
    // The chances are 7/20, 147/16000 and 119/400.
    for (const [pairing, count, d6s, d20s, chance] of [
      ["fear", 12, 2, 1, "35%"],
      ["lycanthropy", 11, 1, 3, "1%"],
      ["innocence", 12, 3, 2, "30%"],
    ]) {
      const group = sheet.querySelector(button("pairing", pairing)).closest("[role=group]");
      expect(offered(group)).toHaveLength(count);
      expect(group.textContent).toContain(owner.t("Intents.pools", { d6s, d20s }));
      expect(group.textContent).toContain(chance);

      const intent = offered(group).at(-1);
      village.rig({ d20: [5, 17, 9].slice(0, d20s) });
      await owner.click(group, "intent", intent);
      const message = lastAct(owner);
      expect(message.system).toMatchObject({ pairing, intent, threshold: d20s > 1 ? 17 : 5 });
      expect([message.system.dice.length, message.system.d20s.length]).toEqual([d6s, d20s]);
      expect(other.card().textContent).toContain(other.t(`Intent.${intent}`));
      await owner.move(message, "giveUp");
    }
  });

  test("W4 the search ignores case, accents and word order, and each viewer reads the intent in their language", async () => {
    const { owner, other } = await openVillage(generation, { owner: { lang: "it" } });
    const sheet = await owner.sheet();
    for (const query of ["castita", "CASTITÀ", "castità".normalize("NFD"), "  misúra  cast "]) {
      await owner.type(sheet, "intent", query);
      expect(offered(sheet), query).toEqual(["abstain"]);
    }
    await owner.click(sheet, "intent", "abstain");
    expect(owner.card().textContent).toContain(owner.t("Intent.abstain"));
    expect(other.card().textContent).toContain(other.t("Intent.abstain"));
    expect(offered(sheet)).toHaveLength(35);
  });

  test("W4 a typed intent stays text, and stays in its field if it is refused", async () => {
    const { owner, other } = await openVillage(generation);
    const sheet = await owner.sheet();
    const intent = "<img src=x> Bar the {door} & pray";
    await owner.type(sheet, "intent", intent);
    await owner.click(sheet, "pairing", "innocence");
    expect(lastAct(owner).system).toMatchObject({ pairing: "innocence", intent });
    expect(other.card().textContent).toContain(intent);
    expect(other.card().querySelector('img[src="x"]')).toBeNull();

    await owner.type(sheet, "intent", "Run");
    await owner.click(sheet, "pairing", "fear");
    expect(owner.warnings).toEqual([owner.t("Refusal.actOpen", { name: "Marta" })]);
    expect(sheet.querySelector("[name=intent]").value).toBe("Run");
  });

  test("W4 an intent that the table hides leaves the sheets and the chat command, and can come back", async () => {
    const { gm, owner } = await openVillage(generation);
    const sheet = await owner.sheet();
    const toggle = async () => {
      await gm.click(await gm.panel(), "intents");
      gm.dialog.querySelector("[name=seduce]").click();
      await gm.answer();
    };
    await toggle();
    expect(offered(sheet)).toHaveLength(34);
    expect(offered(sheet)).not.toContain("seduce");
    await owner.do(owner.game.soglia.command("/act sedu"));
    expect([owner.game.messages.size, owner.warnings]).toEqual([0, [owner.t("Refusal.actUsage")]]);

    await toggle();
    expect(offered(sheet)).toHaveLength(35);
    await owner.do(owner.game.soglia.command("/act sedu"));
    expect(lastAct(owner).system).toMatchObject({ pairing: "lycanthropy", intent: "seduce" });
  });

  test("W18 W19 the sheet recalls when it is a conflict, and announcing one invents no procedure", async () => {
    const { owner, other } = await openVillage(generation);
    const sheet = await owner.sheet();
    expect(sheet.textContent).toContain(owner.t("Conflict.reminder"));
    await owner.click(sheet, "conflict");
    expect([...owner.dialog.querySelectorAll("option")].map(({ value }) => value)).toEqual([
      "life",
      "stake",
      "npcLife",
      "npcStake",
    ]);
    await owner.answer({ trigger: "npcStake", text: "I name the miller." });
    for (const text of [other.t("Trigger.npcStake"), "I name the miller.", other.t("NoteHint.conflict")])
      expect(other.card().textContent).toContain(text);
    expect([owner.offers(), owner.game.messages.contents.at(-1).rolls]).toEqual([
      expect.arrayContaining(["settle"]),
      [],
    ]);
  });

  test("W19 a ransom is an agreed number of reserve tokens with a note, and a GM can undo it", async () => {
    const { gm, owner, other } = await openVillage(generation, { system: { reserve: 3 } });
    await other.isRefused(() => other.api.ransom(other.actor, 1), "notYours");
    await owner.click(await owner.sheet(), "ransom");
    expect(owner.dialog.textContent).toContain(owner.t("Ransom.hint"));
    await owner.answer({ tokens: "4", text: "For the miller." });
    expect(owner.warnings).toEqual([owner.t("Refusal.reserveShort", { count: 3 })]);
    await owner.answer({ tokens: " 2" });
    expect([owner.dialog, owner.actor.system.reserve]).toEqual([undefined, 1]);
    expect(other.card().textContent).toContain(other.t("Note.ransom", { name: "Marta", tokens: 2 }));
    expect(other.card().textContent).toContain("For the miller.");
    await gm.click(gm.card(), "undo");
    expect(owner.actor.system.reserve).toBe(3);
  });

  test("W4 a hidden intent cannot be started by typing it", async () => {
    const { village, owner } = await openVillage(generation);
    await village.set("hiddenIntents", "lie");
    await owner.isRefused(() => owner.api.act(owner.actor, { pairing: "fear", intent: " LIE " }), "hiddenIntent");
  });
});
