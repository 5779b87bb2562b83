import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openCity, refusal, scores } from "./city.ts";
import { buttons, text } from "./screen.ts";

describe.each(GENERATIONS)("growth on V%i", (generation) => {
  test("C12 a GM awards XP to the party in one step, which can be undone, and the dead earn none", async () => {
    const { gm, ada, bo, cost } = await openCity(generation);
    const xp = () => ["Ada", "Bo"].map((name) => bo.actor(name).system.xp);
    await gm.click(await gm.panel(), "award");
    await gm.fill(gm.dialog(), "amount", "3");
    await gm.fill(gm.dialog(), "text", "The bridge held.");
    expect(await cost(() => gm.click(gm.dialog(), "answer"))).toMatchObject({ messages: 1 });
    expect([xp(), text(bo.shown(bo.last()))]).toEqual([[3, 3], expect.stringMatching(/Ada \+3, Bo \+3.*bridge held/)]);
    await gm.move(gm.last(), "undo");
    expect(xp()).toEqual([0, 0]);
    expect(await refusal(ada.caos("awardXp", ada.actor("Ada"), 1))).toBe("gmOnly");
    expect(await refusal(gm.caos("awardXp", gm.actor("Thug"), 1))).toBe("wrongActor");
    await gm.done(gm.actor("Bo").update({ "system.pf.value": 0, "system.dead": true }));
    expect(await refusal(gm.caos("awardXp", [gm.actor("Ada"), gm.actor("Bo")], 1))).toBe("heroDead");
  });

  test("C12 +1 asks the price, spends it, raises the score and lists the advance; undo takes it all back", async () => {
    const { gm, ada } = await openCity(generation);
    const [sheet, hero] = [await ada.sheet("Ada"), ada.actor("Ada")];
    expect(buttons(sheet)).not.toContain("advance");
    await gm.caos("awardXp", gm.actor("Ada"), 5);
    await ada.click(sheet, "advance", "agi");
    await ada.fill(ada.dialog(), "price", "6");
    await ada.click(ada.dialog(), "answer");
    expect(ada.told()).toEqual([expect.stringContaining("5")]);
    await ada.fill(ada.dialog(), "price", "2");
    await ada.click(ada.dialog(), "answer");
    expect(hero.system).toMatchObject({ xp: 3, agi: { value: 9, max: 9 } });
    expect(text(sheet)).toMatch(/Advances Day 1 ?Agility 8 → 9 ?2 XP/);
    expect(text(ada.shown(ada.last()))).toContain("Ada spends 2 XP, and Agility rises to 9.");
    await gm.move(gm.last(), "undo");
    expect(hero.system).toMatchObject({ xp: 5, agi: { value: 8, max: 8 } });
    expect(text(sheet)).not.toContain("Advances");
  });

  test("C12 C17 the table's price is the default, and a power that grows gains its use", async () => {
    const { gm, ada, bo, power } = await openCity(generation);
    const hero = ada.actor("Ada");
    await gm.caos("awardXp", gm.actor("Ada"), 20);
    expect(await refusal(ada.caos("advance", hero, { power }))).toBe("priceNeeded");
    await gm.caos("setHouseRules", { price: 3 });
    for (const named of [power, "rewind", hero.items.get(power), power])
      await ada.caos("advance", hero, { power: named });
    await ada.click(await ada.sheet("Ada"), "advance", power);
    expect(text(ada.dialog())).toContain("Spend 3 XP");
    await ada.click(ada.dialog(), "answer");
    expect([hero.system.xp, hero.items.get(power).system.cost, hero.items.get(power).system.uses.max]).toEqual([
      5, 20, 4,
    ]);
    await ada.caos("advance", hero, { stat: "PP", price: 1 });
    expect([hero.system.xp, hero.system.pp.max]).toEqual([4, 8]);
    expect(await refusal(ada.caos("advance", hero, {}))).toBe("advanceUsage");
    expect(await refusal(bo.caos("advance", bo.actor("Ada"), { stat: "pf" }))).toBe("notYours");
  });

  test("C12 C10 advances stay out of the 50 points, and a hero who has grown gets no creation warning", async () => {
    const { gm, bo } = await openCity(generation);
    const power = { type: "power", name: "Spark", system: { rank: "minor", cost: 15, sideEffect: "Static" } };
    await bo.done(bo.actor("Bo").createEmbeddedDocuments("Item", [power]));
    const builder = async () => (await bo.sheet("Bo")).querySelector('.tab[data-tab="build"]');
    expect((await builder()).querySelectorAll(".s-alert")).toHaveLength(1);
    await gm.caos("awardXp", gm.actor("Bo"), 2);
    await bo.caos("advance", bo.actor("Bo"), { power: "Spark", price: 1 });
    await bo.caos("advance", bo.actor("Bo"), { stat: "pf", price: 1 });
    expect((await builder()).querySelectorAll(".s-alert")).toHaveLength(0);
    expect(text(await builder())).toMatch(/Points left: 0 of 50.*The 2 points bought/);
  });

  test("C12 C25 an advance heals nothing, and stops at the highest score", async () => {
    const { gm, add } = await openCity(generation);
    const system = { ...scores(9, 9, 99), xp: 9, pf: { value: 0, max: 9 }, pp: { value: 4, max: 9 } };
    const hero = await add({ name: "Cy", type: "hero", system });
    for (const stat of ["pf", "pp"]) await gm.caos("advance", hero, { stat, price: 1 });
    expect(hero.system).toMatchObject({ pf: { value: 0, max: 10 }, pp: { value: 5, max: 10 } });
    expect(await refusal(gm.caos("advance", hero, { stat: "agi", price: 1 }))).toBe("atMost");
  });

  test("C16 the builder asks what a power does, its characteristic and its losses, and the sheet and chat show them", async () => {
    const { gm, bo } = await openCity(generation);
    const sheet = await bo.sheet("Bo");
    await bo.click(sheet, "addPower", "major");
    const [power] = bo.actor("Bo").items;
    expect(power.system.stat).toBe("agi");
    const typed = { notes: "Walks on <b>air</b> & fog.\nSlowly.", stat: "pp", "loss.pp": "2", sideEffect: "Vertigo." };
    for (const [path, value] of Object.entries(typed)) await bo.fill(sheet, `items.${power.id}.system.${path}`, value);
    expect(power.system).toMatchObject({ stat: "pp", loss: { pp: 2 } });
    expect(text(sheet)).toContain("The stronger a power, the more it should cost");
    expect(text(sheet.querySelector("[data-item-id]"))).toMatch(/Patience.*Walks on <b>air<\/b> & fog. Slowly./);
    await bo.click(sheet, "showPower", power.id);
    expect(text(gm.shown(gm.last()))).toMatch(/Patience.*Vertigo. −2 PP.*Walks on <b>air<\/b> & fog./);
  });

  test("Secrets: a secret block in a power's notes stays out of chat, and the builder leaves such notes alone", async () => {
    const { gm, ada, power } = await openCity(generation);
    const notes = '<p>Turns back time.</p><section class="secret"><p>It ages her.</p></section>';
    await gm.done(gm.actor("Ada").items.get(power).update({ "system.notes": notes }));
    const message = await ada.caos("showPower", ada.actor("Ada"), power);
    expect([message.system.text, JSON.stringify(message).includes("ages her")]).toEqual(["Turns back time.", false]);
    expect((await ada.sheet("Ada")).querySelector(`[name="items.${power}.system.notes"]`)).toBeNull();
  });
});
