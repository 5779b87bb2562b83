import { existsSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BOTH_GENERATIONS } from "../../scope.ts";
import { rigCards, rigDice, run } from "../../support/stage.ts";
import { characterOf, outcome, pay, seated } from "../referee/scene.ts";
import { BACKS, playEvening, PRIVATE_NOTES } from "./evening.ts";
import { readPrivateNotes } from "./private-notes.ts";
import { sacrifice, savedWorld, worldFile } from "./saved.ts";

/** What a migration may change, by its key. Each such change has a test of its own. */
const MIGRATED = ["modifiedTime", "lastModifiedBy", "systemVersion", "arg", "sight"];
const lastingParts = (documents: object) =>
  JSON.parse(JSON.stringify(documents, (key, value) => (MIGRATED.includes(key) ? undefined : value)));

const FORMATS = [1, 2];

test("the current format has a played world, which KEEP_WORLD=1 writes if it is missing", async () => {
  const { world, format } = await playEvening();
  if (process.env.KEEP_WORLD && !existsSync(worldFile(format)))
    writeFileSync(worldFile(format), `${JSON.stringify(world)}\n`);
  expect(FORMATS).toContain(format);
  const stepsOf = ({ documents }: any) => documents.messages.map(({ system }) => system.steps.map(({ type }) => type));
  expect(stepsOf(savedWorld(format))).toEqual(stepsOf(world));
});

describe.each(BOTH_GENERATIONS.flatMap((generation) => FORMATS.map((format) => ({ generation, format }))))(
  "a world of format $format, on generation $generation",
  ({ generation, format }) => {
    const open = () => seated(["Gamemaster", "Player 1"], { generation, world: savedWorld(format) });

    test("opens whole, and every card in its log is drawn", async () => {
      const [table, gm] = await open();
      const isCurrent = format === FORMATS.at(-1);
      const saved = savedWorld(format).documents;
      const documents = isCurrent ? saved : lastingParts(saved);
      if (!isCurrent) {
        // The blind check is now sealed, and its card among the unseen. A GM still reads all of it.
        const blind = documents.messages.find(({ system }) => system.mode === "blind");
        const { steps, ...state } = blind.system;
        expect(gm.game.messages.get(blind._id).system).toMatchObject({ ...state, steps: [{ id: steps[0].id }] });
        blind.system = {};
        documents.cards[0].flags.soglia.places[state.card] = "pile";
      }
      const writes = isCurrent ? 0 : table.writes;
      for (const name of ["actors", "messages", "cards", "combats", "scenes", "journal"])
        expect(gm.game[name].map((document) => document.toObject())).toMatchObject(documents[name]);
      const reader = await table.join("Assistant");
      await table.advance(3000);
      for (const message of reader.game.messages)
        expect(reader.card(message)!.querySelector("[data-card]")!.textContent!.trim()).not.toBe("");
      expect([table.writes, table.errors]).toEqual([writes, []]);
    });

    test("undoes the push that it was saved with", async () => {
      const [table, gm, player] = await open();
      const act = player.game.messages.find(({ system }) => system.phase === "climbing");
      expect(act.system.steps.map(({ undo }) => undo)).toEqual([
        undefined,
        { die: 0 },
        undefined,
        undefined,
        { lostSlip: false },
        { die: 1 },
      ]);
      expect(JSON.stringify(table.world.documents.messages)).not.toContain('"arg"');
      await table.until(gm.game.soglia.move(act, { type: "undo" }));
      expect(act.system.dice.map(({ pushed }) => pushed)).toEqual([true, false]);
    });

    test("plays on in Wulfach, and its sealed texts open", async () => {
      const [table, gm, player] = await open();
      const act = player.game.messages.find(({ system }) => system.phase === "climbing");
      run(gm, rigDice, { d6: [6] });
      for (const move of [{ type: "rollExtra" }, { type: "push", die: 2 }, { type: "giveUp" }])
        await table.until(player.game.soglia.move(act, move));
      const villager = characterOf(gm, "villager");
      const [first, second] = villager.items.contents;
      expect([act.system.total, act.system.outcome, first.system.state]).toEqual([11, "gaveUp", "lost"]);
      expect(first.system.contrappasso).toBe(BACKS[0]);
      await table.until(villager.update({ "system.innocence": 1 }));
      expect(await sacrifice(table, gm, villager, second)).toBe(BACKS[1]);
      expect(await readPrivateNotes(table, villager)).toBe(PRIVATE_NOTES);
    });

    test("plays on in Caos City, with the deck as it was left", async () => {
      const [table, gm] = await open();
      const { caos, move } = gm.game.soglia;
      const { pile, discard, aces, daily } = caos.deck();
      expect([discard.length, [...aces], pile.length + daily.length]).toEqual([6, ["AS"], 47]);
      expect(pile.length).toBeLessThanOrEqual(30);
      const combat = gm.game.combats.contents[0];
      expect([combat.round, combat.turns.filter(({ initiative }) => initiative).length]).toEqual([2, 4]);

      const attack = gm.game.messages.contents.at(-1);
      const target = gm.window.fromUuidSync(attack.system.attack.target);
      const before = target.system.pf.value;
      run(gm, rigCards, ["7S"]);
      for (const made of [{ type: "defend", bonus: 50 }, { type: "damage" }]) await table.until(move(attack, made));
      expect(target.system.pf.value).toBe(before - (13 - 7));
      expect(caos.deck().pile).toHaveLength(pile.length - 1);
    });
  },
);

describe.each(BOTH_GENERATIONS)("a world of a newer format, on generation %i", (generation) => {
  test("is left untouched, and everyone is told why", async () => {
    const world = savedWorld();
    world.documents.settings.find(({ key }) => key === "soglia.format").value = "99";
    // Its newest step is unfinished, and its actors have a field that this release would drop.
    world.documents.cards[0].flags.soglia.step = 0;
    for (const { system } of world.documents.actors) system.courage = 3;
    const [table, gm, player] = await seated(["Gamemaster", "Player 1"], { generation, world });
    for (const tab of [gm, player]) {
      expect(tab.notifications.map(({ message }) => message)).toEqual([expect.stringContaining("newer Soglia")]);
      const villager = characterOf(tab, "villager");
      expect(await outcome(table, pay(tab))).toBe("newerWorld");
      await table.until(villager.update({ "system.fear": 9 }));
      await table.until(villager.items.contents[1].update({ "system.tokens": 7 }));
      await table.until(villager.importFromJSON(JSON.stringify(villager.toObject())));
    }
    await table.advance(20_000);
    expect(table.snapshot()).toEqual(world);
  });
});
