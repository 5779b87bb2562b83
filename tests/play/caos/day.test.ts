import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openCity, refusal, REWIND } from "./city.ts";
import { buttons, faces, sums, text } from "./screen.ts";

const WORN = { pf: { value: 3, max: 9 }, pp: { value: 1, max: 9 }, agi: { value: 1, max: 9 } };

describe.each(GENERATIONS)("the day on V%i", (generation) => {
  test("C20 New Day is a click and a confirmation: cards, PP, AGI and uses return, and PF do not", async () => {
    const { gm, ada, bo, power, rig, draw, cost } = await openCity(generation);
    rig("2H", "3H", "4H");
    await bo.caos("dealMissing", bo.actor("Bo"));
    await draw("AS", { power });
    await draw("5H");
    const hero = ada.actor("Ada");
    await ada.done(hero.update({ "system.pf.value": 4, "system.pp.value": 1 }));
    expect(buttons(ada.bar())).not.toContain("newDay");
    expect(await refusal(ada.caos("newDay"))).toBe("gmOnly");
    await gm.click(gm.bar(), "newDay");
    expect(await cost(() => gm.click(gm.dialog(), "answer"))).toEqual({ writes: 3, messages: 1 });
    expect(Object.values(bo.deck()).map(({ length }) => length)).toEqual([47, 0, 0, 7]);
    expect(hero.system).toMatchObject({ pf: { value: 4 }, pp: { value: 7 }, agi: { value: 8 } });
    expect(hero.items.get(power).system.uses.value).toBe(3);
    expect(text(bo.shown(bo.last()))).toMatch(/Day 2 begins.*Ada.*Bo/);
    expect(faces(bo.shown(bo.last()))).toHaveLength(7);
  });

  test("C20 the first deal is Day 1's, once, and the macro newDay still starts the next day", async () => {
    const { gm, bo, draw } = await openCity(generation);
    await draw("AS");
    const panel = await gm.panel();
    expect(text(panel)).toContain("Deal Day 1");
    await gm.click(panel, "newDay");
    await gm.click(gm.dialog(), "answer");
    expect(text(bo.shown(bo.last()))).toMatch(/Day 1 begins PFPPAGIPowers Ada.*Bo/);
    expect([bo.deck().daily.length, bo.deck().aces]).toEqual([7, ["AS"]]);
    expect(text(panel)).toMatch(/Day 1 New Day/);
    expect(await refusal(gm.caos("dealFirstDay"))).toBe("firstDealMade");
    expect((await gm.caos("newDay")).system.day).toBe(2);
  });

  test("C18 a recovery sets even a full score, so that undoing an earlier loss cannot add to it", async () => {
    const { gm, add, rig } = await openCity(generation);
    const boss = await add({ name: "Boss", type: "npc", items: [REWIND] });
    rig("KH");
    const check = await gm.check("Boss", { threshold: 8, power: boss.items.contents[0].id });
    await gm.click(await gm.sheet("Boss"), "recover");
    const sets = gm.last().system.steps[0].effects.map(({ set, was }) => [was, set]);
    expect(sets).toEqual([
      [10, 10],
      [8, 10],
      [1, 0],
    ]);
    expect([await refusal(gm.move(check, "undo")), boss.system.agi.value]).toEqual(["undoDepended", 10]);
  });

  test("C20 a hero who did not sleep keeps their cards and recovers nothing", async () => {
    const { gm, ada, bo, power, rig, draw } = await openCity(generation);
    rig("2H", "3H", "4H", "AH");
    await ada.caos("dealMissing", ada.actor("Ada"));
    await draw("9S", { power });
    await gm.click(gm.bar(), "newDay");
    await gm.fill(gm.dialog(), gm.actor("Ada").id, false);
    await gm.click(gm.dialog(), "answer");
    expect(faces(await ada.sheet("Ada"))).toEqual(["2 of Hearts", "3 of Hearts", "4 of Hearts", "Ace of Hearts"]);
    expect([ada.actor("Ada").system.agi.value, ada.actor("Ada").items.get(power).system.uses.value]).toEqual([6, 2]);
    expect(text(bo.shown(bo.last()))).toContain("Did not sleep: Ada");
  });

  test("C18 C19 each daily card lies beside its score or power, and is added on its own line if set so", async () => {
    const { gm, ada, power, rig, draw } = await openCity(generation);
    const sheet = await ada.sheet("Ada");
    rig("2H", "3H", "4H", "AH");
    await ada.click(sheet, "deal");
    expect(faces(sheet.querySelector('[data-stat="agi"]'))).toEqual(["4 of Hearts"]);
    expect(faces(sheet.querySelector(`[data-item-id="${power}"]`))).toEqual(["Ace of Hearts"]);
    const lines = async (card, options) => sums(ada.shown(await draw(card, options))).slice(1, -1);
    expect(await lines("5C")).toEqual(["Agility +8", "Daily card +4", "Total 17"]);
    expect(await lines("6C", { power })).toEqual(["Agility +8", "Daily card +14", "Total 28"]);
    expect(ada.spotlight()).toBeNull();
    await gm.done(gm.game.settings.set("soglia", "addDaily", false));
    expect(await lines("7C")).toEqual(["Agility +6", "Total 13"]);
  });

  test("C20 a power added in the middle of the day is dealt only its own card", async () => {
    const { gm, bo } = await openCity(generation);
    await gm.caos("newDay");
    const sheet = await bo.sheet("Bo");
    await bo.click(sheet, "tab", "play");
    const before = faces(sheet);
    expect(buttons(sheet)).not.toContain("deal");
    await bo.done(bo.actor("Bo").createEmbeddedDocuments("Item", [REWIND]));
    await bo.click(sheet, "deal");
    expect(faces(sheet)).toEqual([...before, expect.any(String)]);
    expect(await refusal(bo.caos("dealMissing", bo.actor("Bo")))).toBe("nothingMissing");
  });

  test("C20 New Day takes three writes for 13 heroes, and deals nothing to a party that needs 55 cards", async () => {
    const { gm, add, draw, cost } = await openCity(generation);
    await draw("5H");
    const addHero = () => add({ name: "Extra", type: "hero", player: "Player 3", system: WORN, items: [REWIND] });
    for (let heroes = 2; heroes < 13; heroes++) await addHero();
    expect(await cost(() => gm.caos("newDay"))).toEqual({ writes: 3, messages: 1 });
    expect(gm.deck().daily).toHaveLength(51);
    await addHero();
    await gm.click(gm.bar(), "newDay");
    expect(await cost(() => gm.click(gm.dialog(), "answer"))).toEqual({ writes: 0, messages: 0 });
    expect(gm.told()).toEqual([expect.stringMatching(/Nothing was dealt.*55.*54/)]);
  });

  test("C20 a check undone and left waiting over a New Day shows no card, and draws anew", async () => {
    const { gm, ada, rig, draw } = await openCity(generation);
    const message = await draw("AS");
    await gm.move(message, "undo");
    expect(faces(ada.shown(message))).toEqual(["Ace of Spades"]);
    await gm.caos("newDay", { awake: gm.game.actors.contents });
    expect(faces(ada.shown(message))).toEqual([]);
    await gm.click(gm.shown(message), "threshold", 20);
    rig("2H");
    await ada.click(ada.shown(message), "draw");
    expect(message.system).toMatchObject({ card: "2H", success: false });
    expect(ada.deck()).toMatchObject({ aces: [], discard: ["2H"] });
  });

  test("C18 a hero whom nobody plays is left out unless ticked, and gives back their cards", async () => {
    const { gm, add } = await openCity(generation);
    const spare = await add({ name: "Cy", type: "hero" });
    const dealt = async (tick) => {
      await gm.click(gm.bar(), "newDay");
      if (tick) await gm.fill(gm.dialog(), spare.id, true);
      await gm.click(gm.dialog(), "answer");
      return [gm.deck().daily.length, gm.last().system.awake.length];
    };
    expect(await dealt(true)).toEqual([10, 0]);
    expect(await dealt(false)).toEqual([7, 0]);
  });
});
