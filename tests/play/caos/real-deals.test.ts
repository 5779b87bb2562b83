import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openCity, refusal } from "./city.ts";
import { buttons, faces, text } from "./screen.ts";

const picker = (seat) => seat.document.querySelector('[data-action="pickTyped"]').closest(".soglia-app");

async function enter(seat, ...cards) {
  for (const card of cards) {
    await seat.fill(picker(seat), "typed", card);
    await seat.click(picker(seat), "pickTyped");
  }
  if (cards.length > 1) await seat.click(picker(seat), "answer");
}

describe.each(GENERATIONS)("luck and real deals on V%i", (generation) => {
  test("C26 a GM turns a card with no check: it is discarded, an Ace is set aside, and neither comes back", async () => {
    const { gm, ada, rig } = await openCity(generation);
    rig("9C", "AS");
    await gm.click(await gm.panel(), "luck");
    expect(text(ada.shown(ada.last()))).toMatch(/A card for luck.*9 of Clubs.*Cunning/);
    const ace = await gm.caos("turnCard");
    expect(text(ada.shown(ace))).toContain("set aside");
    expect(await refusal(gm.move(ace, "undo"))).toBe("undoDeal");
    expect(await refusal(ada.caos("turnCard"))).toBe("gmOnly");
    await gm.click(await gm.panel(), "realLuck");
    await enter(gm, "10s");
    expect(text(ada.shown(ada.last()))).toMatch(/10 of Spades.*Entered by hand/);
    expect(ada.deck()).toMatchObject({ discard: ["9C", "10S"], aces: ["AS"] });
  });

  test("C18 a player enters real daily cards only where the table allows it, and a wrong one is refused", async () => {
    const { gm, bo } = await openCity(generation);
    const deal = (cards) => refusal(bo.caos("dealMissing", bo.actor("Bo"), { cards }));
    const sheet = await bo.sheet("Bo");
    expect(buttons(sheet)).not.toContain("dealReal");
    expect(await deal(["2H", "3H", "4H"])).toBe("byHandOff");
    await gm.done(gm.game.settings.set("soglia", "byHand", true));
    await gm.caos("turnCard", { card: "KD" });
    expect([await deal(["2H"]), await deal(["2H", "2H", "3H"]), await deal(["2H", "KD", "3H"])]).toEqual([
      "cardCount",
      "cardTwice",
      "cardDiscarded",
    ]);
    await bo.click(sheet, "dealReal");
    await enter(bo, "2h", "as", "qh");
    expect(faces(sheet)).toEqual(["2 of Hearts", "Ace of Spades", "Queen of Hearts"]);
    expect(text(gm.shown(gm.last()))).toContain("Entered by hand");
  });

  test("C20 a real New Day may deal yesterday's cards, but not those of a hero who did not sleep", async () => {
    const { gm, bo } = await openCity(generation);
    await gm.caos("dealFirstDay", { cards: ["2H", "3H", "4H", "5H", "6H", "7H", "8H"] });
    await gm.caos("turnCard", { card: "AS" });
    expect(await refusal(gm.caos("newDay", { awake: gm.actor("Ada"), cards: ["2H", "9H", "10H"] }))).toBe(
      "cardOnSheet",
    );
    await gm.click(gm.bar(), "newDay");
    await gm.fill(gm.dialog(), gm.actor("Ada").id, false);
    await gm.click(gm.dialog(), "answer", "real");
    await enter(gm, "8h", "as", "6h");
    expect(faces(await bo.sheet("Bo"))).toEqual(["8 of Hearts", "Ace of Spades", "6 of Hearts"]);
    expect(bo.last().system).toMatchObject({ day: 2, byHand: true });
  });

  test("C21 a player enters a real initiative card from the panel", async () => {
    const { gm, ada, enlist } = await openCity(generation);
    await gm.done(gm.game.settings.set("soglia", "byHand", true));
    const [mine, theirs] = await enlist(["Ada", "Thug"]);
    await ada.click(await ada.panel(), "initiative");
    await ada.click(ada.dialog(), "answer", "real");
    await enter(ada, "10p");
    expect([mine.initiative, theirs.initiative, ada.deck().discard]).toEqual([18, null, ["10S"]]);
  });
});
