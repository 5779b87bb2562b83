import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { openCity, refusal } from "./city.ts";
import { buttons, text } from "./screen.ts";

const oddsOf = (sheet, row) => [...sheet.querySelectorAll("tbody tr")[row].querySelectorAll("td")].map(text);
const offers = (sheet) =>
  [...sheet.querySelectorAll('.tab.active [data-action="addPower"]')].map(({ dataset }) => dataset.arg);

async function newHero(generation) {
  const city = await openCity(generation);
  await city.add({ name: "Cy", type: "hero", player: "Player 1" });
  return { ...city, hero: city.ada.actor("Cy"), sheet: await city.ada.sheet("Cy") };
}

describe.each(GENERATIONS)("characters on V%i", (generation) => {
  test("C10 the builder spends 50 points on scores and one major power, and asks for its side effect", async () => {
    const { ada, hero, sheet } = await newHero(generation);
    expect(text(sheet)).toContain("Points left: 20 of 50");
    expect(offers(sheet)).toEqual(["major", "minor"]);
    await ada.fill(sheet, "system.pf.max", "15");
    await ada.click(sheet, "addPower", "major");
    expect(offers(sheet)).toEqual([]);
    expect(text(sheet)).toMatch(/Points left: 0 of 50.*needs a side effect/);
    await ada.fill(sheet, `items.${hero.items.contents[0].id}.system.sideEffect`, "Sneezes");
    expect(text(sheet)).not.toMatch(/needs a side effect|A new hero has|At creation/);
    expect({ ...hero.system.pf }).toEqual({ value: 15, max: 15 });
  });

  test("C10 two minor powers are the other choice, and a broken limit warns without blocking", async () => {
    const { ada, hero, sheet, rig } = await newHero(generation);
    await ada.click(sheet, "addPower", "minor");
    expect(offers(sheet)).toEqual(["minor"]);
    expect(text(sheet)).toContain("one major power or two minor");
    await ada.click(sheet, "addPower", "minor");
    expect(offers(sheet)).toEqual([]);
    const [power] = hero.items.contents;
    await ada.fill(sheet, `items.${power.id}.system.cost`, "999");
    expect(power.system.cost).toBe(50);
    expect(text(sheet)).toMatch(/35 points over the limit.*a minor one 5 to 15/);
    rig("5H");
    expect((await ada.check("Cy", { threshold: 8 })).system.total).toBe(15);
  });

  test("C10 C11 C19 the builder's chances follow the scores and the setting, and it flags glass", async () => {
    const { gm, ada, sheet } = await newHero(generation);
    await ada.fill(sheet, "system.agi.max", "8");
    expect(oddsOf(sheet, 2)).toEqual(["100%", "100%", "95%", "80%", "50%"]);
    await gm.done(gm.game.settings.set("soglia", "addDaily", false));
    expect(oddsOf(sheet, 2)).toEqual(["100%", "85%", "56%", "26%", "7%"]);
    await ada.fill(sheet, "system.pp.max", "5");
    expect(text(sheet)).not.toContain("Glass");
    await ada.fill(sheet, "system.pp.max", "0");
    expect(text(sheet)).toContain("Glass");
    expect(oddsOf(sheet, 1)).toEqual(["56%", "26%", "7%", "7%", "7%"]);
  });

  test("C10 the budget and the chances follow a number as it is typed, which is saved on leaving it", async () => {
    const { table, ada, hero, sheet } = await newHero(generation);
    const field = () => sheet.querySelector('[name="system.agi.max"]');
    field().value = "8";
    field().dispatchEvent(new ada.window.Event("input", { bubbles: true }));
    await table.advance(50);
    expect(text(sheet)).toContain("Points left: 22 of 50");
    expect([oddsOf(sheet, 2)[3], field().value, hero.system.agi.max]).toEqual(["80%", "8", 10]);
    field().dispatchEvent(new ada.window.Event("focusout", { bubbles: true }));
    await table.advance(50);
    expect(hero.system.agi.max).toBe(8);
  });

  test("C8 a check uses the current score, and a new base keeps what was lost", async () => {
    const { ada, draw } = await openCity(generation);
    const sheet = await ada.sheet("Ada");
    await ada.fill(sheet, "system.agi.value", "3");
    expect((await draw("5H")).system.total).toBe(8);
    await ada.click(sheet, "tab", "build");
    await ada.fill(sheet, "system.agi.max", "10");
    expect({ ...ada.actor("Ada").system.agi }).toEqual({ value: 5, max: 10 });
  });

  test("C9 at 0 PF a hero is out of the scene, and only their player decides on death", async () => {
    const { gm, ada, enlist } = await openCity(generation);
    const [fighter] = await enlist(["Ada"]);
    const [mine, theirs] = [await ada.sheet("Ada"), await gm.sheet("Ada")];
    expect(buttons(mine)).not.toContain("die");
    await gm.fill(theirs, "system.pf.value", "0");
    expect(text(theirs)).toContain("Out of the scene");
    expect([fighter.isDefeated, fighter.actor.system.dead]).toEqual([true, false]);
    expect(buttons(theirs)).not.toContain("die");
    await ada.click(mine, "die");
    await ada.click(ada.dialog(), "answer");
    expect(text(gm.shown(gm.last()))).toContain("Ada dies");
    expect([...(await gm.caos("newDay")).system.hands].map(({ name }) => name)).toEqual(["Bo"]);
    expect(buttons(theirs)).not.toContain("return");
    await ada.click(mine, "return");
    expect(fighter.actor.system.dead).toBe(false);
  });

  test("C12 XP is spent by hand with a note, never more than there is, and raises nothing by itself", async () => {
    const { ada, bo, draw } = await openCity(generation);
    for (const card of ["JH", "JD"]) await draw(card);
    await ada.click(await ada.sheet("Ada"), "spendXp");
    await ada.click(ada.dialog(), "answer");
    await ada.fill(ada.dialog(), "text", "+1 AGI");
    await ada.fill(ada.dialog(), "amount", "3");
    await ada.click(ada.dialog(), "answer");
    expect(ada.told()).toEqual(["Write something first.", expect.stringContaining("Not enough XP")]);
    await ada.fill(ada.dialog(), "amount", "2");
    await ada.click(ada.dialog(), "answer");
    expect(text(bo.shown(bo.last()))).toMatch(/Ada spends 2 XP.*\+1 AGI/);
    expect(bo.actor("Ada").system).toMatchObject({ xp: 0, agi: { max: 8 } });
  });

  test("C16 C17 each attempt spends a use, and each success shows the side effect and takes its loss", async () => {
    const { ada, bo, power, rig, draw } = await openCity(generation);
    const hero = ada.actor("Ada");
    const left = () => [hero.items.get(power).system.uses.value, hero.system.agi.value];
    const sheet = await ada.sheet("Ada");
    await ada.click(sheet, "power", power);
    rig("2H");
    await ada.click(ada.dialog(), "answer", 12);
    expect(text(bo.shown(bo.last()))).not.toContain("Hiccups");
    expect(left()).toEqual([2, 8]);
    for (const card of ["9H", "AH"]) expect(text(bo.shown(await draw(card, { power })))).toMatch(/Hiccups.*−2 AGI/);
    expect(left()).toEqual([0, 4]);
    expect(text(sheet)).toContain("no uses left");
    expect(await refusal(draw("5H", { power }))).toBe("noUses");
  });

  test("C16 a power without a side effect cannot be used, and says why", async () => {
    const { ada, power, draw } = await openCity(generation);
    await ada.fill(await ada.sheet(ada.actor("Ada").items.get(power)), "system.sideEffect", "  ");
    const sheet = await ada.sheet("Ada");
    expect(buttons(sheet)).not.toContain("power");
    expect(text(sheet)).toContain("until its side effect is written");
    expect(await refusal(draw("5H", { power }))).toBe("noSideEffect");
  });

  test("C18 an NPC is ready with a name alone, adds a flat 8, and recovers only when the GM says so", async () => {
    const { gm, add, rig } = await openCity(generation);
    const npc = await add({ name: "Guard", type: "npc" });
    rig("5H");
    expect((await gm.check("Guard", { threshold: 12 })).system.total).toBe(5 + 10 + 8);
    const sheet = await gm.sheet("Guard");
    for (const stat of ["pf", "agi"]) await gm.fill(sheet, `system.${stat}.value`, "1");
    await gm.caos("newDay");
    expect(npc.system.agi.value).toBe(1);
    await gm.click(sheet, "recover");
    expect([npc.system.pf.value, npc.system.agi.value]).toEqual([1, 10]);
  });
});
