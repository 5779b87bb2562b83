// Sources: #N is an issue of github.com/foundryvtt/foundryvtt, "wiki" is foundryvtt.wiki/en/development, "types" is fvtt-types.
import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";
import { TOY, toyTable } from "./toy-table.ts";

test("cleaning casts, clamps and drops in silence, and a no-op is not sent (#12487)", async () => {
  const { table, pawn, mine } = await toyTable();
  await pawn.update({ name: " Trimmed ", system: { hp: "99.4", unknown: 1 } });
  await table.settle();
  expect([mine.name, mine.system.hp, "unknown" in mine._source.system]).toEqual(["Trimmed", 10, false]);
  const writes = table.writes;
  expect(await pawn.update({ "system.hp": 11 })).toBeUndefined();
  expect([table.writes, table.errors]).toEqual([writes, []]);
});

test("an invalid update shows an error and still resolves (#12372)", async () => {
  const { gm, pawn } = await toyTable();
  expect(await pawn.update({ "system.mood": "sleepy", "system.hp": 1 })).toBeUndefined();
  expect(gm.notifications[0]?.message).toContain("sleepy is not a valid choice");
  expect(pawn.system.hp).toBe(5);
});

test("objects merge and arrays are replaced whole (wiki api/document, #10541)", async () => {
  const { pawn } = await toyTable();
  await pawn.update({ system: { list: [{ x: 1 }, { x: 2 }], marks: { a: 1 } } });
  await pawn.update({ "system.list.0.x": 7, "system.marks.b": 2 });
  expect(pawn.toObject().system).toMatchObject({ list: [{ x: 7 }], marks: { a: 1, b: 2 } });
});

test.each([13, 14] as const)("V%i deletes a key its own way (release notes 14.349)", async (generation) => {
  const { table, gm, pawn, mine } = await toyTable({ generation });
  await pawn.update({ "system.marks": { a: 1, b: 2 } });
  const old = () => pawn.update({ "system.marks.-=a": null });
  if (generation === 14) await expect(old()).rejects.toThrow("deprecated");
  await (generation === 14 ? pawn.update({ "system.marks.a": gm.window._del }) : old());
  await table.settle();
  expect(mine.system.marks).toEqual({ b: 2 });
  expect("_del" in gm.window).toBe(generation === 14);
});

test("migrateData also sees partial updates (wiki api/DataModel)", async () => {
  const { pawn } = await toyTable();
  await pawn.update({ "system.health": 2 });
  expect(pawn.system.hp).toBe(2);
});

test("pre-hooks run on the requester and can veto; the others run everywhere (wiki api/document)", async () => {
  const { table, gm, player, pawn } = await toyTable();
  const seen: unknown[] = [];
  player.window.Hooks.on("preUpdateActor", () => seen.push("pre"));
  player.window.Hooks.on("updateActor", (_: any, changes: any, options: any, userId: string) =>
    seen.push([changes.system, options.why, userId]),
  );
  await pawn.update({ "system.hp": 4, "system.mood": "calm" }, { why: "test" });
  gm.window.Hooks.once("preUpdateActor", () => false);
  expect(await pawn.update({ "system.hp": 3 })).toBeUndefined();
  await table.settle();
  expect(seen).toEqual([[{ hp: 4 }, "test", gm.userId]]);
});

test("a batch is one write, and a parent's update merges its children by id (types common/data/fields)", async () => {
  const { table, pawn, mine } = await toyTable();
  const writes = table.writes;
  const [a] = await pawn.createEmbeddedDocuments(
    "Item",
    ["A", "B"].map((name) => ({ name, type: "gear" })),
  );
  await pawn.update({ "system.hp": 1, items: [{ _id: a.id, name: "Z" }] });
  await table.settle();
  expect(table.writes - writes).toBe(2);
  expect([mine.items.map((item: any) => item.name), mine.system.load]).toEqual([["Rope", "Z", "B"], 3]);
  expect(pawn.items.get(a.id)).toBe(a);
});

test("an invalid stored document is left out of its collection (types abstract/document-collection)", async () => {
  const _id = "broken0000000000";
  const table = await openTable({
    system: TOY,
    world: { documents: { actors: [{ _id, name: "X", type: "pawn", system: { mood: "?" } }] } },
  });
  const { game } = await table.join("Gamemaster");
  expect([game.actors.size, [...game.actors.invalidDocumentIds]]).toEqual([0, [_id]]);
  await game.actors.getInvalid(_id).update({ "system.mood": "calm" });
  expect(game.actors.get(_id).system.mood).toBe("calm");
});

test("the server takes subtypes only from the manifest (foundryvtt.com/article/system-development)", async () => {
  const { table } = await toyTable();
  await expect(table.write("create", "Actor", [{ name: "X", type: "ghost" }])).rejects.toThrow("not a valid type");
});

test("importFromJSON overwrites through an update (#12372)", async () => {
  const { table, player, pawn, mine } = await toyTable();
  await pawn.importFromJSON(
    JSON.stringify({ name: "Other", type: "pawn", system: { hp: 9 }, items: [{ name: "Axe", type: "gear" }] }),
  );
  await table.settle();
  expect([mine.name, mine.system.hp, mine.isOwner, mine.items.map((item: any) => item.name)]).toEqual([
    "Other",
    9,
    true,
    ["Axe"],
  ]);
  expect((await player.reload()).game.actors.get(pawn.id).items.contents[0].id).toBe(pawn.items.contents[0].id);
});

test("an unlinked token keeps its own changes and follows its actor in the rest (types documents/actor-delta)", async () => {
  const { table, gm, player, pawn } = await toyTable();
  const scene = await gm.window.Scene.create({ name: "S", tokens: [{ actorId: pawn.id }, { actorId: pawn.id }] });
  const [hit, spared] = scene.tokens.contents;
  expect(hit.actor.uuid).toBe(`Scene.${scene.id}.Token.${hit.id}.Actor.${pawn.id}`);
  await hit.actor.update({ "system.hp": 1 });
  await hit.actor.items.getName("Rope").update({ name: "Cut" });
  await spared.actor.items.getName("Rope").delete();
  await pawn.update({ "system.mood": "angry" });
  await table.settle();
  const view = () =>
    [hit.actor.uuid, spared.actor.uuid, pawn.uuid].map((uuid) => {
      const { system, items } = player.window.fromUuidSync(uuid);
      return `${system.hp} ${system.mood} ${items.map((item: any) => item.name)}`;
    });
  expect(view()).toEqual(["1 angry Cut", "5 angry ", "5 angry Rope"]);
  await player.reload();
  expect(view()).toEqual(["1 angry Cut", "5 angry ", "5 angry Rope"]);
});

test("a pack gives an index entry at once and a document later (types client/utils/helpers)", async () => {
  const { table, gm, player, pawn } = await toyTable();
  const pack = await gm.window.foundry.documents.collections.CompendiumCollection.createCompendium({
    label: "Box",
    type: "Actor",
  });
  const { uuid, id } = await pack.importDocument(pawn);
  await table.settle();
  await player.reload();
  expect(player.window.fromUuidSync(uuid).system).toBeUndefined();
  expect((await player.window.fromUuid(uuid)).system.load).toBe(1);
  expect((await gm.game.actors.importFromCompendium(pack, id))._stats.compendiumSource).toBe(uuid);
  await pack.configure({ locked: true });
  await expect(pack.importDocument(pawn)).rejects.toThrow("locked");
});
