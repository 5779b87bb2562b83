import { expect, test } from "vitest";
import { GENERATIONS } from "../scope.ts";
import { openTable } from "../support/table.ts";
import { unpackedRelease } from "./unpacked-release.ts";

const { system } = unpackedRelease();

test.each(GENERATIONS)("a player plays both games from the unpacked zip, on V%i", async (generation) => {
  const table = await openTable({ system, generation });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const { soglia, actors, user } = player.game;
  const sample = async (pack: string) => {
    const [packed] = await gm.game.packs.get(`soglia.${pack}-en`).getDocuments();
    const data = { ...gm.game.actors.fromCompendium(packed), ownership: { [user.id]: 3 } };
    const { id } = await gm.window.CONFIG.Actor.documentClass.create(data);
    await table.settle();
    return actors.get(id);
  };

  const villager = await sample("villagers");
  const act = await table.until<any>(soglia.wulfach.act(villager, { pairing: "fear" }));
  expect(act.system.dice).toHaveLength(villager.system.fear);
  await table.until(soglia.move(act, { type: "giveUp" }));
  expect(act.system).toMatchObject({ phase: "done", outcome: "gaveUp" });

  const hero = await sample("heroes");
  const check = await table.until<any>(soglia.caos.check(hero, { stat: "agi", threshold: 8 }));
  if (check.system.phase === "wild") await table.until(soglia.move(check, { type: "wild", value: 9, suit: "H" }));
  expect(check.system).toMatchObject({ phase: "done", success: true });

  await table.settle();
  expect(gm.card(act)?.textContent).toContain(villager.name);
  expect(gm.card(check)?.innerHTML).toContain(`cards/${check.system.card}.svg`);
  expect(table.errors).toEqual([]);
});
