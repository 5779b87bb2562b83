import { expect, test } from "vitest";
import { midStory } from "../../sandbox/opening/mid-story.ts";
import { DIST, loadSystem } from "../../sandbox/server/system.ts";
import { rigDice, run } from "../support/stage.ts";
import { openTable } from "../support/table.ts";

test.each([
  [13, true],
  [14, true],
  [14, false],
] as const)("npm start opens one lost climb from a flip, on V%i with privacy %s", async (generation, privacy) => {
  const world = await midStory({ system: await loadSystem(DIST), generation, privacy });
  const table = await openTable({ world, generation, privacy });
  const gm = await table.join("Gamemaster");
  const { game } = await table.join("Player 1");
  await table.advance(2000);
  const { caos, wulfach, move } = game.soglia;
  const villagers = game.actors.filter(({ type }: any) => type === "villager");
  expect(villagers.map(({ items }: any) => items.contents[0].system.tokens)).toEqual([3, 2, 4, 3]);
  expect(caos.deck().daily).not.toHaveLength(0);
  expect(JSON.stringify(world.documents)).not.toContain("begun to answer");

  const villager = villagers.find(({ isOwner }: any) => isOwner);
  const [slip] = villager.items;
  run(gm, rigDice, { d20: [20, 20, 20], d6: [1, 1, 1, 1, 1] });
  const act: any = await table.until(wulfach.act(villager, { pairing: "fear" }));
  for (const die of act.system.dice.keys()) await table.until(move(act, { type: "push", die }));
  await table.until(move(act, { type: "sacrifice", innocence: slip.id }));
  expect([slip.system.contrappasso, table.errors]).toEqual([expect.stringContaining("begun to answer"), []]);
});
