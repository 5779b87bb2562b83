// Sources: #N is an issue of github.com/foundryvtt/foundryvtt, "types" is fvtt-types.
import { describe, expect, test } from "vitest";
import { openTable } from "../support/table.ts";
import { TOY, toyTable } from "./toy-table.ts";

describe.each([13, 14] as const)("on V%i", (generation) => {
  const adding = (value: number) =>
    generation === 13
      ? { name: "Boon", changes: [{ key: "system.hp", mode: 2, value: String(value) }] }
      : { name: "Boon", system: { changes: [{ key: "system.hp", type: "add", value }] } };

  test("an effect changes the prepared value and not the stored one (types documents/actor, #13740)", async () => {
    const { table, pawn, mine } = await toyTable({ generation });
    const [effect] = await mine.createEmbeddedDocuments("ActiveEffect", [adding(20)]);
    await table.settle();
    expect([pawn.system.hp, pawn._source.system.hp, pawn.overrides]).toEqual([25, 5, { system: { hp: 25 } }]);
    await mine.update({ "system.hp": 1 });
    expect(mine.system.hp).toBe(21);
    await effect.update({ disabled: true });
    expect([mine.system.hp, mine.appliedEffects, mine.effects.size]).toEqual([1, [], 1]);
    expect(table.errors).toEqual([]);
  });

  test("an item's effect reaches its actor, whose sheet follows (types Actor#allApplicableEffects)", async () => {
    const { table, player, mine } = await toyTable({ generation });
    let renders = 0;
    await mine.sheet.render(true);
    player.window.Hooks.on("renderPawnSheet", () => renders++);
    const [effect] = await mine.items.contents[0].createEmbeddedDocuments("ActiveEffect", [adding(2)]);
    await table.settle();
    expect([mine.system.hp, mine.effects.size, effect.target === mine, renders]).toEqual([7, 0, true, 1]);
    await effect.update({ transfer: false });
    expect(mine.system.hp).toBe(5);
  });

  test("an unlinked token keeps its own effects, across a reload (types documents/actor-delta)", async () => {
    const { gm, pawn } = await toyTable({ generation });
    const scene = await gm.window.Scene.create({ name: "Road", tokens: [{ actorId: pawn.id }] });
    const { actor, uuid } = scene.tokens.contents[0];
    const [shared] = await pawn.createEmbeddedDocuments("ActiveEffect", [adding(100)]);
    await actor.createEmbeddedDocuments("ActiveEffect", [adding(1)]);
    await actor.items.contents[0].createEmbeddedDocuments("ActiveEffect", [adding(10)]);
    expect([actor.system.hp, pawn.system.hp]).toEqual([116, 105]);
    await actor.deleteEmbeddedDocuments("ActiveEffect", [shared.id]);
    await gm.reload();
    expect(gm.window.fromUuidSync(uuid).actor.system.hp).toBe(16);
  });

  test("a status is an effect, shown in the tracker, and death defeats (types Actor#toggleStatusEffect)", async () => {
    const { table, gm, pawn } = await toyTable({ generation });
    const combat = await gm.window.Combat.create({ combatants: [{ actorId: pawn.id }] });
    await pawn.toggleStatusEffect("dead");
    await table.settle();
    expect([[...pawn.statuses], combat.turns[0].isDefeated]).toEqual([["dead"], true]);
    expect(gm.document.querySelector(".combatant.defeated .token-effect")?.getAttribute("alt")).toBe("Dead");
    expect(await pawn.toggleStatusEffect("dead", { active: true })).toBe(true);
    expect([await pawn.toggleStatusEffect("dead"), pawn.statuses.size]).toEqual([false, 0]);
    await expect(pawn.toggleStatusEffect("odd")).rejects.toThrow("Invalid status");
  });

  test("an effect dropped on a sheet is copied, and its own sheet edits it (types sheets/actor-sheet)", async () => {
    const { table, gm, pawn } = await toyTable({ generation });
    const item = await gm.window.Item.create({ name: "Charm", type: "gear", effects: [adding(1)] });
    gm.drop((await pawn.sheet.render(true)).element, item.effects.contents[0].toDragData());
    await table.settle();
    const { element } = await pawn.effects.contents[0].sheet.render(true);
    element.querySelector('[name="0.type"]').value = "multiply";
    element.querySelector('[name="0.value"]').value = "0.5";
    element.querySelector("[type=submit]").click();
    await table.settle();
    expect([pawn.system.hp, element.isConnected, table.errors]).toEqual([2.5, false, []]);
  });
});

test("an effect saved by V13 opens in V14's shape (#13740, #13566)", async () => {
  const { table, pawn } = await toyTable({ generation: 13 });
  await pawn.createEmbeddedDocuments("ActiveEffect", [
    { name: "Old", changes: [{ key: "system.hp", mode: 5, value: 9 }] },
  ]);
  const later = await openTable({ system: TOY, world: table.snapshot() });
  const { system, effects } = (await later.join("Gamemaster")).game.actors.get(pawn.id);
  expect([system.hp, effects.contents[0].system.changes[0].type]).toEqual([9, "override"]);
  expect(() => effects.contents[0].changes).toThrow("deprecated");
});

test("V14's statuses answer to ids as well as to positions (#13122, SR5-FoundryVTT#1960)", async () => {
  const { CONFIG } = (await toyTable()).gm.window;
  CONFIG.statusEffects = [{ id: "out", name: "Out" }];
  CONFIG.statusEffects.push({ id: "down", name: "Down" });
  CONFIG.statusEffects.dead = { id: "dead", name: "Dead" };
  delete CONFIG.statusEffects.down;
  expect([Object.keys(CONFIG.statusEffects), CONFIG.statusEffects[1].name]).toEqual([["out", "dead"], "Dead"]);
  expect(() => CONFIG.statusEffects.splice(0, 1)).toThrow("Splicing");
});
