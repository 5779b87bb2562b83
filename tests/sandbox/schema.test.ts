// Sources: "wiki" is foundryvtt.wiki/en/development, "types" is fvtt-types.
import { expect, test } from "vitest";
import { toyTable } from "./toy-table.ts";

test("a field has its path, its limits and its translated label (types common/data/fields, abstract/data)", async () => {
  const { schema } = (await toyTable()).pawn.system;
  const coins = { fieldPath: "system.purse.coins", min: 0, max: 99, nullable: true, label: "Coins" };
  expect(schema.getField("purse.coins")).toMatchObject(coins);
  expect(schema.getField(["list", "element", "x"]).label).toBe("Across");
  expect(schema.getField("system.hp")).toBeUndefined();
});

test("a data model's _preUpdate may change an update or veto it (wiki api/document)", async () => {
  const { pawn } = await toyTable();
  expect(await pawn.update({ "system.purse.coins": 13 })).toBeUndefined();
  await pawn.update({ "system.purse.coins": 7 });
  expect(pawn.system).toMatchObject({ purse: { coins: 7 }, mood: "angry" });
});

test("a debounced function runs once, with its last arguments (types common/utils/helpers)", async () => {
  const { table, gm } = await toyTable();
  const heard: number[] = [];
  [1, 2].forEach(gm.window.foundry.utils.debounce((value: number) => heard.push(value), 100));
  await table.advance(200);
  expect(heard).toEqual([2]);
});

test("an update changes _source in place (draw-steel src/module/data/fields/collection-field.mjs)", async () => {
  const { pawn } = await toyTable();
  const { purse, list } = pawn._source.system;
  await pawn.update({ system: { purse: { coins: 3 }, list: [{ x: 1 }] } });
  expect([purse, list]).toEqual([{ coins: 3 }, [{ x: 1 }]]);
});

test("_preCreateOperation sees a whole batch, and may change or cancel it (types common/abstract/document)", async () => {
  const { Actor } = (await toyTable()).gm.window;
  Actor._preCreateOperation = (documents: any[]) => {
    for (const [at, actor] of documents.entries()) actor.updateSource({ name: `Twin ${at + 1}` });
    return documents.length > 1;
  };
  const twin = { name: "Twin", type: "pawn" };
  expect((await Actor.create([twin, twin])).map(({ name }: any) => name)).toEqual(["Twin 1", "Twin 2"]);
  expect(await Actor.create(twin)).toBeUndefined();
});
