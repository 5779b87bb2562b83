import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";

test.each([13, 14] as const)("on V%i a player can play both games at the ready table", async (generation) => {
  const table = await openTable({ world: "ready", generation, latency: 100 });
  const gm = await table.join("Gamemaster");
  const { game } = await table.join("Player 4", { lang: "it" });
  await table.advance(2000);
  const own = game.actors.filter((actor: any) => actor.isOwner);
  expect(own.map((actor: any) => actor.type)).toEqual(["villager", "hero"]);
  const act: any = await table.until(game.soglia.wulfach.act(own[0], { pairing: "fear" }));
  const check: any = await table.until(game.soglia.caos.check(own[1], { stat: "agi", threshold: 10 }));
  const slip = own[0].items.contents[0];
  await table.until(gm.game.soglia.wulfach.writeContrappasso(gm.window.fromUuidSync(slip.uuid), "Sealed"));
  for (const document of [...own, slip]) expect((await document.sheet.render(true)).rendered).toBe(true);
  await table.settle();
  expect(table.errors).toEqual([]);
  expect([act, check].map((message) => gm.card(message)?.isConnected)).toEqual([true, true]);
  expect(Object.keys(table.world.files)).toHaveLength(1);
});
