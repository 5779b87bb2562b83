import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openCity, refusal } from "./city.ts";
import { buttons, faces, sums, text } from "./screen.ts";

const chronicle = (seat) =>
  seat.game.journal.contents.flatMap(({ pages }) => pages.map(({ flags }) => JSON.stringify(flags.soglia.events)));

describe.each(GENERATIONS)("Aces and jokers on V%i", (generation) => {
  test("C4 whoever drew a joker picks a suit and a value from 2 to 13, and it counts as that card", async () => {
    const { ada, bo, draw } = await openCity(generation);
    const message = await draw("joker-red");
    const offered = [...ada.shown(message).querySelector('[name="value"]').options].map(({ value }) => Number(value));
    expect(offered).toEqual([13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
    expect(buttons(bo.shown(message))).toEqual([]);
    const pick = (seat, value, suit = "H") => refusal(seat.move(message, { type: "wild", value, suit }));
    expect([await pick(ada, 14), await pick(ada, 1), await pick(ada, 5, "X"), await pick(bo, 5)]).toEqual([
      "tooHigh",
      "tooLow",
      "invalid",
      "notYours",
    ]);
    await ada.fill(ada.shown(message), "value", "11");
    await ada.fill(ada.shown(message), "suit", "C");
    await ada.click(ada.shown(message), "wild");
    expect(sums(bo.shown(message))[0]).toBe("Joker as Jack of Clubs 11");
    expect([message.system.total, ada.actor("Ada").system.xp, await pick(ada, 13)]).toEqual([19, 1, "notNow"]);
  });

  test.each([
    ["Ada", "joker-black", /State of Chaos/, [1, 0, 0]],
    ["Ada", "joker-red", /rescue/, [0, 1, 0]],
    ["Thug", "joker-red", /rescue/, [0, 1, 1]],
  ])("C4 %s's %s is announced once, to those who have the word", async (name, card, event, counts) => {
    const { gm, ada, bo, rig } = await openCity(generation);
    rig(card);
    const message = await gm.check(name, { threshold: 12 });
    await gm.move(message, { type: "wild", value: 13, suit: "S" });
    expect([gm, ada, bo].map((seat) => seat.told().filter((told) => event.test(told)).length)).toEqual(counts);
    expect([ada, bo].map((seat) => Number(buttons(seat.shown(message)).includes("canon")))).toEqual(counts.slice(1));
    expect(text(bo.shown(message))).toMatch(event);
  });

  test("C4 a daily joker brings no event, and counts 13 until its owner picks on the sheet", async () => {
    const { gm, ada, bo, rig, draw } = await openCity(generation);
    rig("2H", "3H", "joker-black", "AS");
    await ada.caos("dealMissing", ada.actor("Ada"));
    expect([gm.told(), ada.told(), ada.spotlight()]).toEqual([[], [], null]);
    expect(sums(bo.shown(await draw("5C")))).toContain("Daily card +13");
    await ada.click(await ada.sheet("Ada"), "joker", "agi");
    await ada.fill(ada.dialog(), "value", "4");
    await ada.click(ada.dialog(), "answer");
    expect(sums(bo.shown(await draw("6C")))).toContain("Daily card +4");
  });

  test("C4 an initiative joker brings no event, and counts 13 until its owner picks in the tracker", async () => {
    const { table, gm, ada, bo, rig, enlist } = await openCity(generation);
    const [mine] = await enlist(["Ada", "Bo"]);
    rig("joker-red", "9H");
    await gm.done(gm.game.combat.rollAll());
    const chooser = (seat) => seat.document.querySelector(`[data-combatant-id="${mine.id}"] .soglia-initiative button`);
    expect([mine.initiative, ada.told(), chooser(bo)]).toEqual([21, [], null]);
    chooser(ada).click();
    await table.advance(50);
    await ada.fill(ada.dialog(), "value", "2");
    await ada.click(ada.dialog(), "answer");
    expect(bo.game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`)).toEqual(["Bo 17", "Ada 10"]);
    expect(faces(chooser(ada))).toEqual(["Red joker"]);
  });

  test("C5 an Ace succeeds, and lights every screen for 30 seconds with the director's name", async () => {
    const { table, gm, ada, bo, draw } = await openCity(generation);
    const message = await draw("AS", { threshold: 24, bonus: -20 });
    expect(message.system.success).toBe(true);
    await table.advance(29_000);
    for (const seat of [gm, ada, bo]) expect(text(seat.spotlight())).toMatch(/Ada directs.*Player 1/);
    await bo.reload();
    await table.advance(100);
    expect(bo.spotlight()).toBeNull();
    await table.advance(1000);
    expect([gm.spotlight(), ada.spotlight()]).toEqual([null, null]);
  });

  test("C5 the director records what became canon, even after the timer, and the chronicle keeps it", async () => {
    const { table, ada, bo, draw } = await openCity(generation);
    const message = await draw("AS");
    await table.advance(60_000);
    expect(await refusal(bo.move(message, { type: "canon", text: "Mine" }))).toBe("notDirector");
    await ada.fill(ada.shown(message), "canon", "The <b>bridge</b> holds");
    await ada.click(ada.shown(message), "canon");
    expect(text(bo.shown(message))).toContain("The <b>bridge</b> holds");
    expect(chronicle(bo)).toEqual([expect.stringContaining("The <b>bridge</b> holds")]);
    expect(bo.spotlight()).toBeNull();
  });

  test("C5 an undone Ace that is settled again brings no second Epic Moment", async () => {
    const { table, gm, bo, draw } = await openCity(generation);
    const message = await draw("AS");
    await table.advance(30_000);
    await gm.move(message, "undo");
    await gm.move(message, { type: "threshold", threshold: 20 });
    expect([message.system.success, bo.spotlight()]).toEqual([true, null]);
  });

  test("C5 an NPC's Ace succeeds and is spent, with no Epic Moment", async () => {
    const { gm, ada, rig } = await openCity(generation);
    rig("AD");
    const message = await gm.check("Thug", { threshold: 99 });
    expect([message.system.success, ada.deck().aces]).toEqual([true, ["AD"]]);
    expect([gm.spotlight(), ada.spotlight(), chronicle(ada).length]).toEqual([null, null, 0]);
  });

  test("C6 everyone sees the cards left and where each Ace is, and can look through the discards", async () => {
    const { gm, ada, bo, rig, draw } = await openCity(generation);
    rig("AH", "2H", "3H", "4H");
    await ada.caos("dealMissing", ada.actor("Ada"));
    for (const card of ["AS", "9D", "5H"]) await draw(card);
    for (const seat of [gm, ada, bo]) {
      expect(text(seat.bar())).toContain("47 cards");
      expect([...seat.bar().querySelectorAll("[data-where]")].map((ace) => ace.getAttribute("aria-label"))).toEqual([
        "Ace of Hearts: with Ada",
        "Ace of Diamonds: not yet seen",
        "Ace of Clubs: not yet seen",
        "Ace of Spades: spent",
      ]);
    }
    const shown = (window) => faces(window).filter((face) => !face.startsWith("Ace"));
    const discards = ["5 of Hearts", "9 of Diamonds"];
    expect(shown(await bo.sheet(bo.game.cards.contents[0]))).toEqual(discards);
    expect(shown(await bo.panel())).toEqual(["2 of Hearts", "3 of Hearts", "4 of Hearts", ...discards]);
  });
});
