// The table under "Moving a character" in docs/data.md.

import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { Chance } from "../../simulation/chance.ts";
import type { Client, Table } from "../../support/table.ts";
import { characterOf, outcome, pay, reserveOf, seated } from "../referee/scene.ts";
import { BACKS, PRIVATE_NOTES } from "./evening.ts";
import { readPrivateNotes, writePrivateNotes } from "./private-notes.ts";
import { sacrifice, savedWorld } from "./saved.ts";

/** What Foundry's Export Data writes. */
const exported = (actor: any) => JSON.stringify(actor.toCompendium(), null, 2);
const dailyCards = ({ game }: Client) => [...game.soglia.caos.deck().daily];

function essence(actor: any) {
  const { name, system, items } = JSON.parse(exported(actor));
  return { name, system, items: items.map(({ name, system }) => ({ name, system })) };
}

async function importAsNew(table: Table, { window }: Client, original: any): Promise<any> {
  const actor = await table.until<any>(window.Actor.create({ name: "New", type: original.type }));
  return table.until(actor.importFromJSON(exported(original)));
}

/** Puts a copy in a new compendium, and gives the function that replaces the actor with it. */
async function backUp(table: Table, { game, window }: Client, actor: any): Promise<() => Promise<any>> {
  const { CompendiumCollection } = window.foundry.documents.collections;
  const pack = await table.until<any>(CompendiumCollection.createCompendium({ label: actor.type, type: "Actor" }));
  await table.until(pack.importDocument(actor, { keepId: true }));
  const { _id: id, ownership } = actor.toObject();
  return () => table.until(game.actors.importFromCompendium(pack, id, { ownership }, { keepId: true }));
}

describe.each(GENERATIONS)("moving a character, on generation %i", (generation) => {
  async function open() {
    const [table, gm] = await seated(["Gamemaster"], { generation, world: savedWorld() });
    return { table, gm, villager: characterOf(gm, "villager"), hero: characterOf(gm, "hero") };
  }

  test("imported over the same actor, it keeps its daily cards and sealed texts", async () => {
    const { table, gm, villager, hero } = await open();
    const daily = dailyCards(gm);
    for (const actor of [villager, hero]) {
      const [file, before] = [exported(actor), essence(actor)];
      await table.until(actor.update({ name: "Changed" }));
      await table.until(actor.deleteEmbeddedDocuments("Item", [actor.items.contents[0].id]));
      await table.until(actor.importFromJSON(file));
      expect(essence(actor)).toEqual(before);
    }
    expect(dailyCards(gm)).toEqual(daily);
    expect(await readPrivateNotes(table, villager)).toBe(PRIVATE_NOTES);
    expect(await sacrifice(table, gm, villager, villager.items.contents[1])).toBe(BACKS[1]);
  });

  test("an older file imported over it leaves the texts that were sealed since", async () => {
    const { table, gm, villager } = await open();
    const file = exported(villager);
    const [added] = await table.until<any>(
      villager.createEmbeddedDocuments("Item", [{ type: "innocence", name: "Hope", system: { tokens: 1 } }]),
    );
    const slip = villager.items.contents[1];
    for (const item of [slip, added]) await table.until(gm.game.soglia.wulfach.writeContrappasso(item, "Newer"));
    await readPrivateNotes(table, villager);
    await writePrivateNotes(table, villager, "Newer notes");
    await table.until(villager.importFromJSON(file));
    expect(await readPrivateNotes(table, villager)).toBe("Newer notes");
    expect(villager.items.get(added.id).system.isSealed).toBe(true);
    expect(await sacrifice(table, gm, villager, villager.items.get(slip.id))).toBe("Newer");
  });

  test.each(["duplicated", "imported as another actor"])("%s, it needs its own cards and backs", async (how) => {
    const { table, gm, villager, hero } = await open();
    const copy = (actor: any) =>
      how === "duplicated" ? table.until<any>(actor.clone({}, { save: true })) : importAsNew(table, gm, actor);
    const daily = dailyCards(gm);
    const [twin, heroTwin] = [await copy(villager), await copy(hero)];
    expect([twin, heroTwin].map(essence)).toEqual([villager, hero].map(essence));
    expect(dailyCards(gm)).toEqual(daily);
    await table.until(gm.game.soglia.caos.dealMissing(heroTwin));
    expect(dailyCards(gm)).toHaveLength(daily.length + 3 + hero.items.size);

    const slip = twin.items.contents[1];
    expect([slip.system.lacksBack, villager.items.contents[1].system.lacksBack]).toEqual([true, false]);
    expect(await readPrivateNotes(table, twin)).toBe(PRIVATE_NOTES);
    expect(await sacrifice(table, gm, twin, slip)).toBe("");
  });

  test("back from a compendium under the same id, it has its sealed texts, and its cards until a new day", async () => {
    const { table, gm, villager, hero } = await open();
    const [daily, before] = [dailyCards(gm), [villager, hero].map(essence)];
    const restores = [await backUp(table, gm, villager), await backUp(table, gm, hero)];
    for (const actor of [villager, hero]) await table.until(actor.delete());
    expect(dailyCards(gm)).toHaveLength(daily.length - 3 - hero.items.size);
    const [back, heroBack] = [await restores[0](), await restores[1]()];
    expect([[back, heroBack].map(essence), dailyCards(gm)]).toEqual([before, daily]);
    expect(await readPrivateNotes(table, back)).toBe(PRIVATE_NOTES);
    expect(await sacrifice(table, gm, back, back.items.contents[1])).toBe(BACKS[1]);

    await table.until(heroBack.delete());
    await table.until(gm.game.soglia.caos.newDay());
    expect(await outcome(table, gm.game.soglia.caos.dealMissing(await restores[1]()))).toBe("made");
  });

  test.each(["file", "compendium"])("put back from a %s, it is not given the last step again", async (source) => {
    const { table, gm, villager } = await open();
    const [file, reserve, restore] = [exported(villager), reserveOf(gm), await backUp(table, gm, villager)];
    await table.until(pay(gm));
    if (source === "file") await table.until(villager.importFromJSON(file));
    else await table.until(villager.delete()).then(restore);
    await gm.reload();
    await table.advance(5000);
    expect(reserveOf(gm)).toBe(reserve);
    await table.until(pay(gm));
    expect(reserveOf(gm)).toBe(reserve - 1);
  });

  test("in another world it is dealt anew, and its sealed texts stay shut but are kept", async () => {
    const { villager, hero } = await open();
    const [table, gm] = await seated(["Gamemaster"], { generation, random: new Chance("elsewhere").next });
    await writePrivateNotes(table, characterOf(gm, "villager"), "This world has its own key.");
    const [moved, movedHero] = [await importAsNew(table, gm, villager), await importAsNew(table, gm, hero)];
    expect(await outcome(table, gm.game.soglia.caos.dealMissing(movedHero))).toBe("made");
    expect(moved.items.contents[1].system.lacksBack).toBe(true);
    expect(await readPrivateNotes(table, moved)).toBe("");
    expect(essence(moved)).toEqual(essence(villager));
  });

  test("in another world under the same id, a back turns over blank and can then be written", async () => {
    const { villager } = await open();
    const [table, gm] = await seated(["Gamemaster"], { generation, random: new Chance("elsewhere").next });
    const moved = gm.game.actors.get(villager.id);
    await table.until(moved.importFromJSON(exported(villager)));
    const slip = moved.items.contents[1];
    expect(await sacrifice(table, gm, moved, slip)).toBe("");
    await table.until(gm.game.soglia.wulfach.writeContrappasso(slip, "Written late."));
    expect(moved.items.get(slip.id).system.contrappasso).toBe("Written late.");
  });
});
