import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openVillage } from "./village.ts";

const countdown = (seat) => seat.card().querySelector(".s-countdown")?.style.getPropertyValue("--seconds").trim();
/** How long ago the countdown began, as the card tells its stylesheet. */
const elapsed = (seat) => -parseFloat(seat.card().style.getPropertyValue("--since-shown"));

/** As Dice So Nice does, it shows a new message's rolls, and of an update only those past the old length. */
function diceSoNice({ client: { window } }, animate) {
  const [shown, lengths, animations] = [[], new Map(), new Map()];
  const show = ({ id, rolls }) => {
    const added = rolls.slice(lengths.get(id) ?? 0);
    lengths.set(id, rolls.length);
    shown.push(...added.map(({ dice }) => dice.flatMap(({ results }) => results.map(({ result }) => result))));
    if (added.length) animations.set(id, new Promise((resolve, reject) => animate(window, resolve, reject)));
  };
  for (const hook of ["createChatMessage", "updateChatMessage"]) window.Hooks.on(hook, show);
  window.game.dice3d = { waitFor3DAnimationByMessageID: async (id) => animations.get(id) };
  return shown;
}

describe.each(GENERATIONS)("the dice on V%i", (generation) => {
  test("W6 everyone sees every face, and neither the pool's sum nor a verdict", async () => {
    const { gm, owner, other } = await openVillage(generation, { system: { fear: 3 } });
    const message = await owner.act([7, 13], [6, 6, 5]);
    expect([message.whisper, message.blind]).toEqual([[], false]);
    for (const seat of [gm, owner, other]) {
      const card = seat.card();
      expect([...card.querySelectorAll("[data-face]")].map(({ dataset }) => dataset.face)).toEqual(["6", "6", "5"]);
      const d20s = [seat.t("Act.threshold", { value: 13 }), seat.t("Act.d20", { value: 7 })];
      for (const label of d20s) expect(card.querySelector(`[aria-label="${label}"]`), label).not.toBeNull();
      expect(seat.client.card(message).querySelector(".message-content").textContent).not.toContain("17");
      expect(card.querySelector("[data-outcome]")).toBeNull();
    }
    expect(message.content).not.toContain("17");
  });

  test("W6 the countdown decides nothing, carries on through narration, and never replays", async () => {
    const { table, gm, owner, other } = await openVillage(generation);
    const message = await owner.act([13, 7], [6, 5]);
    expect([countdown(owner), countdown(other)]).toEqual(["6s", "6s"]);
    await table.advance(3000);
    await gm.move(message, "say", { text: "Wolves." });
    expect(elapsed(owner)).toBeGreaterThanOrEqual(3000);
    await other.do(other.client.reload());
    expect(countdown(other)).toBeUndefined();

    const { writes } = table;
    await table.advance(60_000);
    expect([table.writes, message.system.phase]).toEqual([writes, "climbing"]);
    await owner.push(message, 0);
    await owner.move(message, "undo");
    expect(countdown(owner)).toBeUndefined();
  });

  test("W6 the table sets the countdown's length, or turns it off", async () => {
    const { village, owner } = await openVillage(generation);
    await village.set("countdown", 15);
    await owner.act([13, 7], [6, 5]);
    expect(countdown(owner)).toBe("15s");
    await village.set("countdown", 0);
    expect(countdown(owner)).toBeUndefined();
  });

  test("W6 the countdown waits for each viewer's own 3D dice, but not for ones that stall or fail", async () => {
    const { table, gm, owner, other } = await openVillage(generation);
    diceSoNice(owner, (window, resolve) => window.setTimeout(resolve, 4000));
    diceSoNice(gm, () => {});
    diceSoNice(other, (window, _, reject) => window.setTimeout(reject, 1000));
    const counting = () => [other, owner, gm].map((seat) => Boolean(countdown(seat)));
    const message = await owner.act([13, 7], [6, 5]);
    expect(counting()).toEqual([false, false, false]);
    await table.advance(3000);
    expect(counting()).toEqual([true, false, false]);
    await gm.move(message, "say", { text: "The referee is not held up." });
    await table.advance(1000);
    expect(counting()).toEqual([true, true, false]);
    expect(elapsed(owner)).toBeCloseTo(0);
    await table.advance(6000);
    expect(counting()).toEqual([true, true, true]);
  });

  test("W6 W15 each roll is shown once, and an extra die that is undone comes back with its face", async () => {
    const { gm, owner, other } = await openVillage(generation, { slips: { Faith: { tokens: 2 } } });
    const shown = diceSoNice(other, (_, resolve) => resolve());
    const message = await owner.fallShort(15);
    expect(message.flags["dice-so-nice"].interactive).toBe(false);
    await owner.sacrifice(message, "Faith");
    await owner.rollExtra(message, 2);
    await gm.move(message, "undo");
    expect([message.system.dice.length, owner.slip("Faith").system.dice]).toEqual([2, 2]);
    await owner.rollExtra(message, 6);
    await owner.push(message, 2);
    await owner.rollExtra(message, 5);
    expect(message.system.dice.map(({ value }) => value)).toEqual([1, 1, 2, 5]);
    expect(shown).toEqual([[15, 1], [1, 1], [2], [5]]);
    expect(message.rolls.map(({ formula }) => formula)).toEqual(["2d20kh", "2d6", "1d6", "1d6"]);
  });

  test("W15 an extra die shows no face until this viewer's 3D die has landed, and can be pushed meanwhile", async () => {
    const { table, gm, owner } = await openVillage(generation, { slips: { Faith: { tokens: 2 } } });
    const message = await owner.fallShort(15);
    await owner.sacrifice(message, "Faith");
    diceSoNice(owner, (window, resolve) => window.setTimeout(resolve, 3000));
    await owner.rollExtra(message, 5);
    const face = (seat) => seat.card().querySelector(".s-pool .s-extra").dataset.face;
    expect([face(gm), face(owner)]).toEqual(["5", undefined]);
    expect(owner.offers()).toContain("push");
    await table.advance(3000);
    expect(face(owner)).toBe("5");
  });

  test("W5 each pool is thrown in its roller's name, and in their own colours if they prefer", async () => {
    const { village, gm, owner, other } = await openVillage(generation);
    await village.assign("inquisitor", other);
    await owner.do(owner.game.settings.set("soglia", "diceColours", false));
    const { id, rolls } = await gm.act([13, 7], [6, 5]);
    const together = { dice: rolls.flatMap(({ dice }) => dice) };
    const throwers = [...rolls, together].map((roll) => {
      const context = { roll, user: gm.game.user };
      gm.client.window.Hooks.callAll("diceSoNiceRollStart", id, context);
      return context.user.name;
    });
    expect(throwers).toEqual(["Player 2", "Player 1", "Player 1"]);
    expect(rolls.map(({ dice }) => "appearance" in dice[0].options)).toEqual([true, false]);
  });
});
