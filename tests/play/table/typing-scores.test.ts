import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { lastNotice, refusal, scene, textOf } from "./scene.ts";

const [CURRENT, BASE] = ["system.pf.value", "system.pf.max"];
const pfOf = ({ system }) => `${system.pf.value}/${system.pf.max}`;

describe.each(GENERATIONS)("scores typed on a slow line, on V%i", (generation) => {
  /** `hurry` finishes a field and goes on at once, as Tab does. */
  async function slowScene() {
    const table = await scene(generation, { latency: 150 });
    const hurry = async (root, name, text) => {
      table.fire(table.type(root, name, text), "change");
      await table.table.advance(20);
    };
    return { ...table, hurry };
  }

  test.each([
    [["15", "15"], "15/15"],
    [["5", "5"], "5/5"],
    [["5", "8"], "5/8"],
    [["12", "20"], "12/20"],
    [["5", "1", "15"], "5/15"],
  ])("a new NPC's current PF and then its base, %j, are stored as typed", async ([current, ...bases], stored) => {
    const { gm, npc, sheet, hurry, table } = await slowScene();
    const shown = await sheet(gm, npc);
    await hurry(shown, CURRENT, current);
    for (const base of bases) await hurry(shown, BASE, base);
    await table.advance(3000);
    expect(pfOf(npc)).toBe(stored);
    expect([...shown.querySelectorAll("[data-stat=pf] label")].map(textOf)).toEqual(["current", "base"]);
  });

  test("an NPC's base alone takes the current value along, as it does after a wound", async () => {
    const { gm, npc, sheet, enter, done } = await slowScene();
    const shown = await sheet(gm, npc);
    await enter(shown, BASE, "15");
    expect(pfOf(npc)).toBe("15/15");
    await enter(shown, CURRENT, "12");
    await done(npc.update({ [CURRENT]: 4 }));
    await enter(shown, BASE, "20");
    expect(pfOf(npc)).toBe("9/20");
  });

  test("a base that is mistyped and put right keeps the wounds, even after a reload", async () => {
    const { player, hero, sheet, enter, done } = await slowScene();
    await done(hero.update({ system: { pf: { value: 3, max: 12 } } }));
    await enter(await sheet(player, hero, "build"), BASE, "1");
    expect(pfOf(hero)).toBe("0/1");
    await player.reload();
    await enter(await sheet(player, hero, "build"), BASE, "13");
    expect(pfOf(hero)).toBe("4/13");
  });

  test("wounds that a small base could not hold are forgotten once the hero is healed", async () => {
    const { player, hero, sheet, enter, done } = await slowScene();
    await done(hero.update({ system: { pf: { value: 3, max: 12 } } }));
    const shown = await sheet(player, hero, "build");
    await enter(shown, BASE, "2");
    for (const value of [2, 0]) await done(hero.update({ [CURRENT]: value }));
    await enter(shown, BASE, "5");
    expect(pfOf(hero)).toBe("3/5");
  });

  test("a signed number is a change, which stays within the base, and a bonus is never one", async () => {
    const { gm, player, hero, npc, sheet, enter, done } = await slowScene();
    await done(hero.update({ system: { pf: { value: 10, max: 13 } } }));
    const shown = await sheet(player, hero);
    for (const [typed, value] of [
      ["+2", 12],
      ["+2", 13],
      ["10", 10],
      ["-3", 7],
      [" − 3", 4],
      ["-9", 0],
    ]) {
      await enter(shown, CURRENT, typed);
      expect([typed, hero.system.pf.value]).toEqual([typed, value]);
    }
    await enter(shown, "system.defence", "+2");
    await enter(await sheet(gm, npc), "system.bonus", "+2");
    expect([hero.system.defence, npc.system.bonus]).toEqual([22, 2]);
  });

  test("a change that is finished by Enter and then left counts once", async () => {
    const { player, hero, sheet, type, field, fire, table } = await slowScene();
    const shown = await sheet(player, hero);
    const enterKey = new player.window.KeyboardEvent("keydown", { key: "Enter", bubbles: true });
    type(shown, CURRENT, "-2").dispatchEvent(enterKey);
    for (let waited = 0; waited < 1000; waited += 50) {
      for (const event of ["change", "focusout"]) fire(field(shown, CURRENT), event);
      await table.advance(50);
    }
    expect([hero.system.pf.value, field(shown, CURRENT).value]).toEqual([8, "8"]);
  });

  test.each([0, 100, 200, 300])("a change typed %i ms after damage was applied counts beside it", async (delay) => {
    const { gm, player, hero, npc, sheet, hurry, table, done, move, rig } = await slowScene();
    const shown = await sheet(player, hero);
    rig(["3H"]);
    const attack = await done<any>(gm.game.soglia.caos.attack(npc, { stat: "agi", target: hero, bonus: 20 }));
    await move(gm, attack, "draw");
    const damage = gm.game.soglia.move(attack, { type: "damage" });
    await table.advance(delay);
    await hurry(shown, CURRENT, "-2");
    await done(damage);
    expect(hero.system.pf.value).toBe(10 - 3 - 2);
  });

  test("with no GM connected, changes still save, each from the one before", async () => {
    const { gm, player, hero, sheet, hurry, rest } = await slowScene();
    const shown = await sheet(player, hero);
    gm.close();
    await rest();
    for (const typed of ["-2", "-3"]) await hurry(shown, CURRENT, typed);
    await rest();
    expect([player.game.actors.get(hero.id).system.pf.value, player.notifications]).toEqual([5, []]);
  });

  test("an emptied score is put back, with a plain message", async () => {
    const { player, hero, sheet, enter, field } = await slowScene();
    const shown = await sheet(player, hero);
    await enter(shown, CURRENT, " ");
    expect([field(shown, CURRENT).value, lastNotice(player)]).toEqual(["10", refusal(player, "numberEmptied")]);
  });

  test("closing a sheet saves the field that was being typed in", async () => {
    const { player, hero, sheet, type, done } = await slowScene();
    type(await sheet(player, hero), CURRENT, "6");
    await done(player.game.actors.get(hero.id).sheet.close());
    expect(hero.system.pf.value).toBe(6);
  });
});
