import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openVillage } from "./village.ts";

const declare = (seat, d20, d6) => seat.api.act(seat.actor, { pairing: "fear", intent: "lie", dice: { d20, d6 } });

describe.each(GENERATIONS)("real dice on V%i", (generation) => {
  test("a GM may always enter them, a player once the table allows it, and the card says so", async () => {
    const { village, gm, owner, other } = await openVillage(generation);
    await owner.isRefused(() => declare(owner, [4, 17], [6, 2]), "byHandOff");
    await gm.move(await gm.do(declare(gm, [1, 2], [3, 4])), "giveUp");
    await village.set("byHand", true);
    const message = await owner.do(declare(owner, [4, 17], [6, 2]));
    expect(message.system).toMatchObject({ threshold: 17, byHand: true, dice: [{ value: 6 }, { value: 2 }] });
    expect(other.card().textContent).toContain(other.t("Act.byHand"));
    await owner.move(message, "giveUp");
    await owner.act([9, 1], [3, 4]);
    expect(other.card().textContent).not.toContain(other.t("Act.byHand"));
  });

  test("a wrong count or an impossible face is refused by name", async () => {
    const { gm } = await openVillage(generation);
    await gm.isRefused(() => declare(gm, [4], [6, 2]), "diceCount", { sides: 20, wanted: 2, count: 1 });
    await gm.isRefused(() => declare(gm, [4, 5], [6, 2, 1]), "diceCount", { sides: 6, wanted: 2, count: 3 });
    await gm.isRefused(() => declare(gm, [4, 21], [6, 2]), "diceFace", { sides: 20, face: 21 });
    for (const face of [0, 7, 1.5])
      await gm.isRefused(() => declare(gm, [4, 5], [face, 2]), "diceFace", { sides: 6, face });
  });

  test("they are tapped or typed from the sheet, with no write until the end, and a refusal keeps them", async () => {
    const { village, table, owner } = await openVillage(generation);
    await village.set("byHand", true);
    const sheet = await owner.sheet();
    sheet.querySelector("[name=byHand]").click();
    const { writes } = table;
    await owner.click(sheet, "intent", "lie");
    for (const face of [12, 3]) await owner.click(owner.dialog, "d20", face);
    await owner.click(owner.dialog, "erase", "d20");
    await owner.click(owner.dialog, "d20", 20);
    const stops = [...owner.dialog.querySelectorAll(".s-real-dice :is(input, button):not([tabindex='-1'])")];
    expect(stops.map((stop) => stop.name || stop.dataset.action)).toEqual(["d20", "d6", "answer"]);
    await owner.answer({ d6: "67" });
    expect(owner.warnings).toEqual([owner.t("Refusal.diceFace", { sides: 6, face: 7 })]);
    expect([...owner.dialog.querySelectorAll("input")].map(({ value }) => value)).toEqual(["12 20", "67"]);
    expect(table.writes).toBe(writes);
    await owner.answer({ d6: "6, 1" });
    expect(owner.dialog).toBeUndefined();
    const { system } = owner.game.messages.contents.at(-1);
    expect(system).toMatchObject({ intent: "lie", d20s: [12, 20], dice: [{ value: 6 }, { value: 1 }] });
  });

  test("W15 a real extra die is one tap or key, and cannot replace one that Soglia has rolled", async () => {
    const { village, table, gm, owner } = await openVillage(generation, { slips: { Faith: { tokens: 3 } } });
    const message = await owner.fallShort(20);
    await owner.sacrifice(message, "Faith");
    await owner.cannot(message, { type: "rollExtra", face: 6 }, "byHandOff");
    await village.set("byHand", true);
    await owner.cannot(message, { type: "rollExtra", face: 7 }, "diceFace");
    await owner.click(owner.card(), "rollExtra", 6);
    await gm.move(message, "undo");
    owner.card().dispatchEvent(new owner.client.window.KeyboardEvent("keydown", { key: "4", bubbles: true }));
    await table.advance(200);
    await owner.push(message, 2);
    await owner.rollExtra(message, 1);
    await gm.move(message, "undo");
    await owner.isRefused(() => owner.game.soglia.move(message, { type: "rollExtra", face: 6 }), "dieKept", {
      face: 1,
    });
    await owner.rollExtra(message, 5);
    expect(message.system.dice.map(({ value }) => value)).toEqual([1, 1, 4, 1]);
    expect(message.system.byHand).toBe(true);
  });
});
