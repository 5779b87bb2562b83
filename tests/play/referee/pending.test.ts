import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { rigDice, run } from "../../support/stage.ts";
import { characterOf, pay, pushedIn, seated } from "./scene.ts";

describe.each(GENERATIONS)("a pending move, on generation %i", (generation) => {
  async function watched() {
    const [table, gm, player, spectator] = await seated(["Gamemaster", "Player 1", "Player 2"], { generation });
    run(gm, rigDice, { d20: [20] });
    const act = player.game.soglia.wulfach.act(characterOf(player, "villager"), { pairing: "fear" });
    const { id } = await table.until<any>(act);
    const card = spectator.document.body.appendChild<HTMLElement>(await spectator.game.messages.get(id).renderHTML());
    const move = ({ game }: any, made: object) => game.soglia.move(game.messages.get(id), made);
    return { table, gm, player, spectator, card, move, id };
  }

  test("shows to a spectator after one round trip, and once", async () => {
    const { table, gm, player, spectator, card, move, id } = await watched();
    gm.freeze();
    const before = card.innerHTML;
    const moves = [move(player, { type: "push", die: 0 })];
    await table.advance(40);
    expect(card.innerHTML).not.toBe(before);
    moves.push(move(player, { type: "say", text: "I bar the door." }));
    await table.advance(40);
    expect([card.textContent, pushedIn(spectator.game.messages.get(id))]).toEqual([
      expect.stringContaining("I bar the door."),
      0,
    ]);
    await table.advance(30_000);
    gm.wake();
    await table.until(Promise.all(moves));
    expect(card.textContent.match(/I bar the door\./g)).toHaveLength(1);
  });

  test("goes when it is refused, or its sender leaves", async () => {
    const { table, gm, player, card, move } = await watched();
    table.faults.refuseWrite = () => true;
    await table.until(move(player, { type: "say", text: "Refused" }).catch(() => undefined));
    await table.advance(100);
    expect(card.textContent).not.toContain("Refused");
    gm.freeze();
    void move(player, { type: "say", text: "Left" });
    await table.advance(100);
    player.close();
    await table.advance(6000);
    expect(card.textContent).not.toContain("Left");
  });
});

describe.each(GENERATIONS)("what a tab leaves alone, on generation %i", (generation) => {
  test("a step reads no other card in the log", async () => {
    const [table, gm, player] = await seated(["Gamemaster", "Player 1"], { generation });
    const { id } = await table.until(pay(player));
    await table.until(pay(player));
    await table.advance(1000);
    let reads = 0;
    for (const { game } of [gm, player]) {
      const { type } = game.messages.get(id);
      Object.defineProperty(game.messages.get(id), "type", { get: () => (reads++, type) });
    }
    await table.until(player.game.soglia.wulfach.act(characterOf(player, "villager"), { pairing: "fear" }));
    await table.advance(1000);
    expect(reads).toBe(0);
  });

  test("a token's movement draws nothing, and its hiding does", async () => {
    const [table, gm] = await seated(["Gamemaster"], { generation });
    const bar = gm.window.foundry.applications.instances.get("soglia-bar");
    const prepare = bar._prepareContext.bind(bar);
    let draws = 0;
    bar._prepareContext = (options: object) => (draws++, prepare(options));
    const [token] = gm.game.scenes.contents[0].tokens;
    await table.until(token.update({ x: token.x + 100 }));
    await table.advance(1000);
    expect(draws).toBe(0);
    await table.until(token.update({ hidden: true }));
    await table.advance(1000);
    expect(draws).toBeGreaterThan(0);
  });
});
