import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { button, openVillage, textsOf } from "./village.ts";

const slips = { Faith: { tokens: 2 }, Hope: { tokens: 1 }, Trust: {}, Love: { state: "consolidated", tokens: 8 } };
const offered = (seat) =>
  [...seat.card().querySelectorAll(button("sacrifice"))].map(({ dataset }) => seat.actor.items.get(dataset.arg).name);
const sacrificeOf = (seat, name) => ({ type: "sacrifice", innocence: seat.slip(name).id });
const lastCue = (seat) => textsOf(seat.card(), ".s-cues li").at(-1);

describe.each(GENERATIONS)("sacrifice on V%i", (generation) => {
  test("W14 needs every die pushed and an intact slip with a token, asks first, and is final", async () => {
    const { gm, owner, other } = await openVillage(generation, { slips });
    const message = await owner.act([10, 1], [1, 1]);
    await owner.push(message, 0);
    expect(offered(owner)).toEqual([]);
    await owner.cannot(message, sacrificeOf(owner, "Faith"), "pushAllFirst");
    await owner.push(message, 1);
    expect([offered(owner), offered(other)]).toEqual([["Faith", "Hope"], []]);
    expect(lastCue(other)).toContain(other.t("Cue.sacrifice"));
    for (const name of ["Trust", "Love"]) await owner.cannot(message, sacrificeOf(owner, name), "notSacrificeable");
    await owner.cannot(message, { type: "rollExtra" }, "nothingFading");
    await other.cannot(message, sacrificeOf(other, "Faith"), "notYours");

    await owner.click(owner.card(), "sacrifice", owner.slip("Faith").id);
    await owner.click(owner.dialog, "cancel");
    expect(owner.slip("Faith").system.state).toBe("intact");
    await owner.click(owner.card(), "sacrifice", owner.slip("Faith").id);
    await owner.answer();
    expect(other.slip("Faith").system).toMatchObject({ state: "fading", tokens: 0, dice: 2 });
    expect(other.card().querySelector("[data-state=fading]").textContent).toContain("Faith");
    await gm.cannot(message, { type: "undo" }, "undoFlip");
  });

  test("W15 W16 W17 extra dice come one at a time, the last loses the slip, and then another may go", async () => {
    const { village, owner, other } = await openVillage(generation, { slips });
    const message = await owner.fallShort(10);
    await owner.sacrifice(message, "Faith");
    expect(lastCue(other)).toContain(other.t("Cue.extra"));
    await owner.cannot(message, sacrificeOf(owner, "Hope"), "alreadyFading");
    village.rig({ d6: [3] });
    await owner.click(owner.card(), "rollExtra");
    expect(lastCue(other)).toContain(other.t("Cue.corruption"));
    expect(message.system.total).toBe(2);
    await owner.cannot(message, { type: "rollExtra" }, "pushAllFirst");
    await owner.click(owner.card(), "push", 2);
    expect([offered(owner), owner.actor.system.innocence]).toEqual([[], 4]);

    await owner.rollExtra(message, 2);
    expect([owner.slip("Faith").system.state, owner.actor.system.innocence]).toEqual(["lost", 3]);
    expect(other.card().querySelector("[data-state=lost]").textContent).toContain(
      other.t("Fate.lost", { name: "Faith" }),
    );
    await owner.push(message, 3);
    expect(offered(owner)).toEqual(["Hope"]);
    await owner.sacrifice(message, "Hope");
    await owner.rollExtra(message, 6);
    await owner.push(message, 4);
    expect(message.system).toMatchObject({ outcome: "won", total: 13, award: 3, pool: 2 });
    expect(owner.actor.system.innocence).toBe(2);
  });

  test("W15 W16 a rolled die is spent even on giving up, and the rest wait for a later act", async () => {
    const { owner } = await openVillage(generation, { slips, system: { reserve: 5 } });
    const first = await owner.fallShort();
    await owner.sacrifice(first, "Faith");
    await owner.rollExtra(first, 4);
    await owner.move(first, "giveUp");
    expect(owner.slip("Faith").system).toMatchObject({ state: "fading", dice: 1 });

    const second = await owner.act([10, 1], [1, 1]);
    await owner.cannot(second, { type: "rollExtra" }, "pushAllFirst");
    await owner.push(second, 0, 1);
    expect(owner.offers()).toEqual(["giveUp", "rollExtra", "say", "undo"]);
    await owner.rollExtra(second, 1);
    expect(owner.slip("Faith").system).toMatchObject({ state: "lost", dice: 0 });
    expect(owner.actor.system).toMatchObject({ innocence: 3, reserve: 5 });
  });

  test("W16 W17 only a GM undoes the last extra die, which gives back the slip and the score but no new face", async () => {
    const { gm, owner } = await openVillage(generation, { slips });
    const message = await owner.fallShort();
    await owner.sacrifice(message, "Hope");
    await owner.rollExtra(message, 1);
    await owner.cannot(message, { type: "undo" }, "undoNotYours");
    await gm.click(gm.card(), "undo");
    expect(owner.slip("Hope").system).toMatchObject({ state: "fading", dice: 1 });
    expect(owner.actor.system.innocence).toBe(4);
    expect(owner.card().querySelector("[data-state=lost]")).toBeNull();
    await owner.rollExtra(message, 6);
    expect([message.system.dice.at(-1).value, owner.actor.system.innocence]).toEqual([1, 3]);
  });
});
