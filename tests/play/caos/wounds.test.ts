import { describe, expect, test } from "vitest";
import { BOTH_GENERATIONS } from "../../scope.ts";
import { openCity, refusal, scores } from "./city.ts";
import { buttons, text } from "./screen.ts";

const pf = (seat, ...names) => names.map((name) => seat.actor(name).system.pf.value);
const icons = (seat) => [...seat.document.querySelectorAll("[data-combatant-id] .token-effect")].map(({ alt }) => alt);
const effect = (key, value) => ({ name: key, changes: [{ key: `system.${key}`, mode: 2, value: String(value) }] });

describe.each(BOTH_GENERATIONS)("harm, healing and effects on V%i", (generation) => {
  test("C25 harm takes what PF there are from several, says who fell, spares glass, and can be undone", async () => {
    const { gm, ada, add } = await openCity(generation);
    await add({ name: "Cy", type: "hero", system: scores(20, 4, 8) });
    const message = await gm.caos("harm", ["Ada", "Cy", "Thug", "Ada"].map(gm.actor), 15, "The roof falls in.");
    expect(pf(ada, "Ada", "Cy", "Thug")).toEqual([5, 5, 0]);
    expect(text(ada.shown(message))).toMatch(/Ada −15, Cy −15, Thug −12. Out of the scene: Thug.*roof falls in/);
    expect(await refusal(gm.caos("harm", gm.actor("Thug"), 1))).toBe("nothingToHarm");
    await gm.move(message, "undo");
    expect(pf(ada, "Ada", "Cy", "Thug")).toEqual([20, 20, 12]);
  });

  test("C25 an owner may harm their own hero, and only a GM heals, up to the base and never the dead", async () => {
    const { gm, ada } = await openCity(generation);
    const sheet = await ada.sheet("Ada");
    expect(buttons(sheet)).not.toContain("heal");
    await ada.click(sheet, "harm");
    await ada.fill(ada.dialog(), "amount", "-4");
    await ada.click(ada.dialog(), "answer");
    expect(text(ada.shown(ada.last()))).toContain("Ada loses 4 PF.");
    expect(await refusal(ada.caos("harm", ada.actor("Bo"), 1))).toBe("notYours");
    expect(await refusal(ada.caos("heal", ada.actor("Ada"), 1))).toBe("gmOnly");
    await gm.click(await gm.panel(), "heal");
    await gm.click(gm.dialog(), "answer");
    expect(gm.told()).toEqual(["Choose at least one character."]);
    for (const name of ["Ada", "Bo"]) await gm.fill(gm.dialog(), gm.actor(name).uuid, true);
    await gm.fill(gm.dialog(), "amount", "9");
    await gm.click(gm.dialog(), "answer");
    expect([pf(ada, "Ada", "Bo"), text(ada.shown(ada.last()))]).toEqual([
      [20, 20],
      expect.stringContaining("Ada gets back 4 PF."),
    ]);
    expect(await refusal(gm.caos("heal", gm.actor("Ada"), 1))).toBe("nothingToHeal");
    expect(await refusal(gm.caos("heal", gm.actor("Ada"), 0))).toBe("tooLow");
    await gm.done(gm.actor("Ada").update({ "system.pf.value": 0, "system.dead": true }));
    expect(await refusal(gm.caos("heal", gm.actor("Ada"), 1))).toBe("heroDead");
  });

  test("C25 harm reaches one copy, never the actor behind them, and names no hidden one", async () => {
    const { gm, ada, place } = await openCity(generation);
    const tokens = await place("Thug", "Thug");
    expect(await refusal(gm.caos("harm", gm.actor("Thug"), 1))).toBe("hasCopies");
    expect(text(ada.shown(await gm.caos("harm", tokens[1].actor, 2)))).toContain("Thug (2) loses 2 PF.");
    expect(tokens.map(({ actor }) => actor.system.pf.value)).toEqual([12, 10]);
    await gm.done(tokens[1].update({ hidden: true }));
    for (const hurt of [[tokens[1].actor], [tokens[1].actor, gm.actor("Bo")]])
      expect(JSON.stringify(await gm.caos("harm", hurt, 1))).not.toContain("Thug");
  });

  test("C25 the GM's tab shows PF against its base, and stays within it", async () => {
    const { gm } = await openCity(generation);
    await gm.caos("harm", gm.actor("Ada"), 5);
    const tab = async () => (await gm.sheet("Ada")).querySelector('.tab[data-tab="gm"]');
    expect(text((await tab()).querySelector('label:has([name="system.pf.value"])'))).toMatch(/Wounds.*\/ 20/);
    await gm.fill(await tab(), "system.pf.value", "50");
    expect(pf(gm, "Ada")).toEqual([20]);
  });

  test("C9 out of the scene and dead show on the token and in the tracker, and cost no write", async () => {
    const { gm, ada, bo, place, enlist } = await openCity(generation);
    const [, thug] = await enlist(await place("Ada", "Thug"));
    const ids = gm.window.CONFIG.statusEffects.map(({ id }) => id);
    expect(ids).toEqual(["dead", "invisible", "blind", "fly", "held", "out", "accused", "burned"]);
    const blow = await gm.caos("harm", [gm.actor("Ada"), thug.actor], 20);
    expect(icons(bo)).toEqual(["Out of the scene", "Out of the scene"]);
    expect([thug.isDefeated, thug.token.hasStatusEffect("out"), thug.actor.effects.size]).toEqual([true, true, 0]);
    expect(thug.actor.temporaryEffects.map(({ flags }) => flags.core.overlay)).toEqual([true]);
    await ada.click(await ada.sheet("Ada"), "die");
    await ada.click(ada.dialog(), "answer");
    expect(icons(bo).sort()).toEqual(["Dead", "Out of the scene"]);
    await gm.move(gm.last(), "undo");
    await gm.move(blow, "undo");
    expect([icons(bo), thug.isDefeated]).toEqual([[], false]);
  });

  test("Active Effects: a check counts the changed score, and losses and New Day write from the stored one", async () => {
    const { gm, ada, power, draw } = await openCity(generation);
    const hero = gm.actor("Ada");
    const [boost] = await gm.done(
      hero.createEmbeddedDocuments("ActiveEffect", [effect("agi.value", 2.6), effect("agi.max", 3)]),
    );
    expect((await draw("5H", { power })).system).toMatchObject({ score: 11, total: 16 });
    expect(hero._source.system.agi.value).toBe(6);
    const sheet = await ada.sheet("Ada");
    expect([sheet.querySelector('[name="system.agi.value"]').value, text(sheet)]).toEqual([
      "6",
      expect.stringContaining("9 with effects"),
    ]);
    await gm.caos("newDay");
    expect(hero._source.system.agi).toEqual({ value: 8, max: 8 });
    await gm.done(boost.delete());
    expect(hero.system.agi.value).toBe(8);
  });

  test("Active Effects: a value is kept within its limits, and none keeps up a hero with no PF to lose", async () => {
    const { gm, ada, draw } = await openCity(generation);
    await gm.done(
      gm.actor("Ada").createEmbeddedDocuments("ActiveEffect", [effect("agi.value", -30), effect("pf.value", 5)]),
    );
    expect((await draw("5H")).system).toMatchObject({ score: 0, total: 5 });
    expect(text(ada.shown(await gm.caos("harm", gm.actor("Ada"), 22)))).toContain("loses 20 PF, and is out");
    expect(gm.actor("Ada").statuses.has("out")).toBe(true);
  });
});
