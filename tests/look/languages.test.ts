import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../scope.ts";
import { addActor, rigCards, rigDice, run } from "../support/stage.ts";
import { type Client, openTable } from "../support/table.ts";

const read = (client: Client, message: { id: string }) =>
  client.card(message)!.querySelector("[data-card]")!.textContent;

describe.each(GENERATIONS)("an Italian GM and an English player on V%i", (generation) => {
  async function seated(data: object) {
    const table = await openTable({ generation });
    const gm = await table.join("Gamemaster", { lang: "it" });
    const player = await table.join("Player 1", { lang: "en" });
    await table.advance(2000);
    const id = await table.until(run(gm, addActor, { name: "Veit", player: "Player 1", ...data }));
    await table.settle();
    return { table, gm, player, actor: player.game.actors.get(id) };
  }

  test("each read an act in their own language", async () => {
    const { table, gm, player, actor } = await seated({ type: "villager", system: { fear: 1, lycanthropy: 1 } });
    run(gm, rigDice, { d20: [2], d6: [6] });
    const message: any = await table.until(player.game.soglia.wulfach.act(actor, { pairing: "fear", intent: "Lie" }));
    await table.until(player.game.soglia.move(message, { type: "push", die: 0 }));
    await table.settle();
    expect(read(gm, message)).toMatch(/Mentire\s+Paura contro Licantropia[^]+6 su 2[^]+Soglia scalata/);
    expect(read(player, message)).toMatch(/Lie\s+Fear against Lycanthropy[^]+6 of 2[^]+Threshold climbed/);
    expect(table.errors).toEqual([]);
  });

  test("each read a check in their own language", async () => {
    const { table, gm, player, actor } = await seated({ type: "hero" });
    run(gm, rigCards, ["QS"]);
    const message: any = await table.until(player.game.soglia.caos.check(actor, { stat: "agi", threshold: 8 }));
    await table.settle();
    expect(read(gm, message)).toMatch(/Prova di Agilità[^]+Successo![^]+Regina di Picche[^]+Facile/);
    expect(read(player, message)).toMatch(/Agility check[^]+Success![^]+Queen of Spades[^]+Easy/);
    expect(table.errors).toEqual([]);
  });
});
