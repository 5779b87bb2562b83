import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { button, openVillage } from "./village.ts";

describe.each(GENERATIONS)("roles and blocks on V%i", (generation) => {
  test("W2 a GM assigns the roles in the panel, and everyone sees who holds them", async () => {
    const { gm, owner, other } = await openVillage(generation);
    const [panel, watching] = [await gm.panel(), await owner.panel()];
    await gm.type(panel, "werewolf", other.game.user.id, "change");
    expect(owner.api.table()).toEqual({ block: "day", day: 1, inquisitor: "", werewolf: other.game.user.id });
    expect(watching.textContent).toContain("Player 2");
    expect(watching.querySelector('[name="werewolf"]')).toBeNull();
    expect(owner.card().textContent).toContain(owner.t("Note.role", { name: "Player 2", role: "Werewolf" }));
    await other.isRefused(() => other.api.assignRole("inquisitor", other.game.user), "gmOnly");

    await gm.type(panel, "werewolf", "", "change");
    expect(owner.api.table().werewolf).toBe("");
    expect(watching.textContent).not.toContain("Player 2");
  });

  test("W2 a GM or a role holder turns the block, once however many click, and chat announces it", async () => {
    const { village, table, gm, owner, other } = await openVillage(generation, { latency: 100 });
    await village.assign("inquisitor", other);
    expect(owner.bar.querySelector(button("turnBlock"))).toBeNull();
    await owner.isRefused(() => owner.api.turnBlock(), "leadersOnly");

    await other.click(other.bar, "turnBlock");
    expect(owner.bar.textContent).toContain(owner.t("Block.night", { day: 1 }));
    expect(owner.card().textContent).toContain(owner.t("Note.night", { day: 1 }));

    const both = await gm.do(Promise.allSettled([gm.api.turnBlock(), other.api.turnBlock()]));
    await table.advance(500);
    expect(both.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(owner.api.table()).toMatchObject({ block: "day", day: 2 });
    expect(owner.card().textContent).toContain(owner.t("Note.day", { day: 2 }));
  });

  test.each([
    ["day", "gm", "other", "inquisitor", "gm"],
    ["night", "gm", "other", "werewolf", "other"],
    ["day", "owner", "other", "werewolf", "other"],
    ["night", "other", "owner", "inquisitor", "other"],
    ["day", "owner", "owner", "werewolf", "owner"],
  ])(
    "W2 by %s, with %s as Inquisitor and %s as Werewolf, the %s opposes",
    async (block, inquisitor, werewolf, role, who) => {
      const { village, gm, owner, other } = await openVillage(generation);
      const seats = { gm, owner, other };
      await village.assign("inquisitor", seats[inquisitor]);
      await village.assign("werewolf", seats[werewolf]);
      if (block === "night") await seats.gm.do(seats.gm.api.turnBlock());
      const message = await seats.owner.act([9, 1], [3, 4]);
      const { id, name } = seats[who].game.user;
      expect(message.system).toMatchObject({ role, opponent: id });
      expect(seats.owner.card().textContent).toContain(name);
      for (const [key, seat] of Object.entries(seats)) {
        if (key !== who && key !== "gm") await seat.cannot(message, { type: "pass" }, "notOpponent");
      }
      await seats[who].move(message, "say", { text: "The door is barred." });
      expect(message.system.lines).toEqual([{ side: "opponent", text: "The door is barred." }]);
    },
  );

  test("W2 an open act keeps its role and follows it to a new holder, and a GM can always speak or pass", async () => {
    const { village, gm, owner, other } = await openVillage(generation);
    const heir = await village.join("Player 3");
    await village.set("waitForTurn", true);
    await village.assign("inquisitor", other);
    const message = await owner.act([9, 1], [3, 4]);
    await village.assign("inquisitor", heir);
    await gm.do(gm.api.turnBlock());
    expect([other.offers(message), heir.offers(message)]).toEqual([[], ["pass", "say"]]);
    expect(heir.bar.textContent).toContain(heir.t("Stage.yourMove"));
    await other.cannot(message, { type: "pass" }, "notOpponent");
    await heir.move(message, "say", { text: "Wolves." });
    expect(message.system).toMatchObject({ role: "inquisitor", block: "day", opponent: heir.game.user.id });

    await owner.push(message, 0);
    await gm.click(gm.card(message), "pass");
    await gm.move(message, "say", { text: "More wolves." });
    expect(message.system.lines.map(({ side }) => side)).toEqual(["opponent", "opponent"]);
    await owner.move(message, "giveUp");
    await village.assign("inquisitor", other);
    expect([other.offers(message), heir.offers(message)]).toEqual([[], ["say"]]);
  });

  test("W2 someone on both sides chooses the speaker, and nobody speaks for a side that is not theirs", async () => {
    const { village, gm, owner } = await openVillage(generation);
    for (const role of ["inquisitor", "werewolf"]) await village.assign(role, owner);
    const message = await owner.act([9, 1], [3, 4]);
    await owner.push(message, 0);
    for (const side of ["player", "opponent"]) {
      await owner.type(owner.card(), "side", side, "change");
      await owner.type(owner.card(), "line", `As the ${side}.`);
      await owner.click(owner.card(), "say");
    }
    expect(message.system.lines).toEqual(["player", "opponent"].map((side) => ({ side, text: `As the ${side}.` })));
    expect(gm.card().querySelector("[name=side]")).toBeNull();
    await gm.cannot(message, { type: "say", text: "I run.", side: "player" }, "notYours");
  });

  test("W2 a GM who starts an act for a player speaks for the character only while the player is away", async () => {
    const { village, gm, owner } = await openVillage(generation);
    const message = await gm.act([9, 1], [3, 4]);
    for (const text of ["Wolves.", "Six of them."]) await gm.move(message, "say", { text });
    await village.leave(owner);
    await gm.move(message, "say", { text: "I run." });
    expect(message.system.lines.map(({ side }) => side)).toEqual(["opponent", "opponent", "player"]);
  });

  test("W3 a role holder calls on a character, whose player alone is invited to choose an intent", async () => {
    const { village, owner, other } = await openVillage(generation);
    await other.isRefused(() => other.api.callForAct(other.actor), "leadersOnly");
    await village.assign("werewolf", other);
    await other.click(await other.panel(), "call", other.actor.uuid);
    await other.answer({ text: "Something howls." });
    expect(owner.card().textContent).toContain("Something howls.");
    expect(other.offers()).toEqual([]);
    await owner.click(owner.card(), "sheet");
    expect(owner.actor.sheet.element.querySelector(button("intent"))).not.toBeNull();
  });

  test("W3 a character has one open act, and nobody else can move in it", async () => {
    const { village, gm, owner, other } = await openVillage(generation);
    const again = () => owner.api.act(owner.actor, { pairing: "innocence" });
    const sheet = await owner.sheet();
    const message = await owner.act([3, 1], [4, 4]);
    expect(sheet.textContent).toContain(owner.t("Intents.open"));
    await owner.isRefused(again, "actOpen", { name: "Marta" });
    expect(other.offers()).toEqual([]);
    await other.cannot(message, { type: "push", die: 0 }, "notYours");
    await other.cannot(message, { type: "say", text: "I help!" }, "notInAct");
    await gm.do(gm.api.act(await village.add({ name: "Nina" }), { pairing: "fear" }));

    await owner.push(message, 0);
    await owner.isRefused(again, "actOpen", { name: "Marta" });
    await owner.move(message, "place", { reserve: 1 });
    expect(sheet.textContent).not.toContain(owner.t("Intents.open"));
    expect((await owner.do(again())).system.phase).toBe("climbing");
  });

  test("W9 giving up hands the word to the opponent, and its undo hands it back", async () => {
    const { village, gm, owner, other } = await openVillage(generation);
    await village.assign("inquisitor", other);
    await village.set("waitForTurn", true);
    const message = await owner.act([9, 1], [1, 1]);
    await other.click(other.card(), "pass");
    const turns = [message.system.turn];
    turns.push((await owner.move(message, "giveUp")).system.turn);
    turns.push((await gm.move(message, "undo")).system.turn);
    expect(turns).toEqual(["player", "opponent", "player"]);
  });
});
