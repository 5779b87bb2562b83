import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openCity, refusal } from "./city.ts";
import { buttons, text } from "./screen.ts";

const picker = (seat) => seat.document.querySelector(".s-picker");
const allow = (gm) => gm.done(gm.game.settings.set("soglia", "byHand", true));

describe.each(GENERATIONS)("real cards on V%i", (generation) => {
  test("Real cards: a GM always may, a player once the table allows it, and never in a hidden draw", async () => {
    const { gm, ada, cost } = await openCity(generation);
    const real = (seat, card, more) => seat.check("Ada", { threshold: 20, card, ...more });
    expect((await real(gm, "10s")).system).toMatchObject({ card: "10S", total: 18, byHand: true });
    const waiting = await ada.attack("Ada", "Bo");
    expect([await refusal(real(ada, "9S")), await refusal(ada.move(waiting, { type: "draw", card: "9S" }))]).toEqual([
      "byHandOff",
      "byHandOff",
    ]);
    expect(buttons(ada.shown(waiting))).not.toContain("realCard");
    await allow(gm);
    expect(await refusal(real(ada, "9S", { mode: "blind" }))).toBe("realCardHidden");
    expect(await refusal(real(ada, "9S", { threshold: null }))).toBe("noThreshold");
    await expect(real(ada, "10p")).rejects.toThrow("10 of Spades: that card is among the discards.");
    expect(await cost(() => real(ada, "9S"))).toEqual({ writes: 2, messages: 1 });
    await real(ada, "AH");
    expect(ada.deck()).toMatchObject({ discard: ["9S", "10S"], aces: ["AH"] });
  });

  test("Real cards: a check takes two taps in the picker, and its card says that it was entered", async () => {
    const { gm, ada, bo } = await openCity(generation);
    await allow(gm);
    await ada.click(await ada.sheet("Ada"), "check", "agi");
    await ada.fill(ada.dialog(), "real", true);
    await ada.click(ada.dialog(), "answer", 16);
    expect([picker(gm), gm.game.messages.size]).toEqual([null, 0]);
    await ada.click(picker(ada), "pickRank", "J");
    await ada.click(picker(ada), "pickSuit", "D");
    expect([picker(ada), ada.last().system.card, ada.actor("Ada").system.xp]).toEqual([null, "JD", 1]);
    expect(text(bo.shown(ada.last()))).toContain("Entered by hand");
  });

  test("Real cards: an attack and its defence are typed, and a refusal names the card and keeps the entry", async () => {
    const { gm, ada, bo } = await openCity(generation);
    await allow(gm);
    const message = await ada.attack("Ada", "Bo", { card: "QH" });
    const type = async (typed) => {
      await bo.fill(picker(bo), "typed", typed);
      await bo.click(picker(bo), "pickTyped");
    };
    await bo.click(bo.shown(message), "realCard");
    for (const typed of ["qh", "10c", "17p"]) await type(typed);
    expect(bo.told()).toEqual([
      expect.stringContaining("Queen of Hearts: that card is among the discards"),
      expect.stringContaining("10 of Hearts or 10 of Clubs"),
      expect.stringContaining("“17p” is not a card"),
    ]);
    expect(picker(bo).querySelector("input").value).toBe("17p");
    await type("kp");
    expect(message.system.attack).toMatchObject({ stage: "settled", dealt: 0, guard: { card: "KS", byHand: true } });
  });
});
