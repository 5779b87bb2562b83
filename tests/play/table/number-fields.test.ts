import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { dialogOf, lastNotice, refusal, scene } from "./scene.ts";

const LIMITS: [RegExp, number[]][] = [
  [/fear|lycanthropy|innocence/, [0, 30]],
  // Eight consolidate a slip.
  [/tokens/, [0, 8]],
  [/reserve|xp/, [0, 9999]],
  [/defence/, [0, 999]],
  [/cost/, [1, 50]],
  // The builder has raised the power's cost to 50 by then.
  [/spent/, [0, 10]],
  [/pf|pp|agi|bonus/, [0, 99]],
];

describe.each(GENERATIONS)("Number fields on V%i", (generation) => {
  test("every one on every sheet reverts what is no number and clamps the rest, in plain sight", async () => {
    const { table, gm, villager, hero, npc, bolt, sheet, enter, field } = await scene(generation);
    table.clients[1].close();
    const panes = [[villager, "gm"], [hero, "play"], [hero, "build"], [hero, "gm"], [npc, "play"], [bolt]];
    const tried = new Set();
    for (const [document, pane] of panes) {
      const shown = await sheet(gm, document, pane);
      const visible = ":is(.s-head, .s-body, .tab.active) [inputmode=numeric]";
      for (const { name } of [...shown.querySelectorAll(visible)]) {
        if (tried.has(document.id + name)) continue;
        tried.add(document.id + name);
        const [min, max] = LIMITS.find(([pattern]) => pattern.test(name))[1];
        const [before, writes] = [field(shown, name).value, table.writes];
        for (const typed of ["abc", "1,5", ...(name === "system.defence" ? [] : [""])]) {
          await enter(shown, name, typed);
          expect([name, field(shown, name).value, table.writes]).toEqual([name, before, writes]);
        }
        // An NPC's current value takes its base up with it, and a hero's stops there.
        const highest = document === hero && name.endsWith(".value") ? 10 : max;
        for (const [typed, value] of [
          ["-99999", String(min)],
          ["99999", String(highest)],
        ]) {
          await enter(shown, name, typed);
          // The default is what the sheet drew from the stored document.
          const { value: reads, defaultValue } = field(shown, name);
          expect([name, reads, defaultValue]).toEqual([name, value, value]);
        }
      }
      await document.sheet.close({ animate: false });
    }
    expect(tried.size).toBeGreaterThan(25);
  });

  test("a bad number says why, and does not keep another field from saving", async () => {
    const { player, hero, sheet, enter, type } = await scene(generation);
    const shown = await sheet(player, hero);
    await enter(shown, "system.pf.value", "1,5");
    expect(lastNotice(player)).toBe(refusal(player, "notANumber", { text: "1,5" }));
    type(shown, "system.pf.value", "abc");
    await enter(shown, "system.pp.value", " ７ ");
    await enter(shown, "system.defence", "15");
    await enter(shown, "system.defence", "");
    expect(hero.system).toMatchObject({ pf: { value: 10 }, pp: { value: 7 }, defence: null });
  });

  test("in a dialog or on a card, a bad one is refused and stays to be put right", async () => {
    const { gm, player, hero, check, sheet, click, type, field } = await scene(generation);
    const declared = await check("2H", { threshold: undefined });
    await click(await sheet(player, hero), "check", "agi");
    for (const [client, root, action, arg] of [
      [player, () => dialogOf(player), "answer", "typed"],
      [gm, () => gm.card(declared), "threshold"],
    ]) {
      for (const [typed, reason, details] of [
        ["", "numberNeeded"],
        ["abc", "notANumber", { text: "abc" }],
        ["1,5", "notANumber", { text: "1,5" }],
        ["-1", "tooLow", { limit: 0 }],
        ["1000", "tooHigh", { limit: 999 }],
      ]) {
        await click(type(root(), "threshold", typed).closest("div"), action, arg);
        expect([lastNotice(client), field(root(), "threshold").value]).toEqual([
          refusal(client, reason, details),
          typed,
        ]);
      }
    }
    expect([gm.game.messages.size, declared.system.threshold]).toEqual([1, null]);
  });
});
