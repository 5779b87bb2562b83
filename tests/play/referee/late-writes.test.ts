// The one case that cannot be prevented: a write that is on its way at a takeover, and lands after it.

import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { rigCards, rigDice, run } from "../../support/stage.ts";
import type { Client, Table } from "../../support/table.ts";
import { characterOf, draw, outcome, pay, pushedIn, RESERVE, reserveOf, seated, toldTo } from "./scene.ts";

/** Holds up the tab's next write of that type, and all that it sends after it. */
function holdWrite(table: Table, tab: Client, type: string, ms: number): void {
  let isHeld = false;
  table.faults.delay = ({ client, direction, frame }: any) => {
    const holds = !isHeld && client === tab && direction === "up" && frame.args?.[0]?.type === type;
    isHeld ||= holds;
    return holds ? ms : 20;
  };
}

describe.each(GENERATIONS)("a late write, on generation %i", (generation) => {
  const seat = () => seated(["Gamemaster", "Assistant", "Player 1"], { generation });

  test("C6: an Ace that the GM draws just before reloading is spent", async () => {
    const [table, gm, player] = await seated(["Gamemaster", "Player 1"], { generation });
    await table.until(gm.game.soglia.caos.newDay());
    const ace = gm.game.soglia.caos.deck().pile.find((card: string) => card.startsWith("A"));
    run(gm, rigCards, [ace]);
    holdWrite(table, gm, "ChatMessage", 10_000);
    void gm.game.soglia.caos.check(characterOf(gm, "hero"), { stat: "pf", threshold: 8 });
    await table.advance(100);
    await gm.reload();
    await table.advance(20_000);
    const { system } = player.game.messages.contents.at(-1);
    expect([system.card, [...player.game.soglia.caos.deck().aces]]).toEqual([ace, [ace]]);
  });

  test("that replaces the new referee's card is replaced by it again", async () => {
    const [table, gm, assistant, player] = await seat();
    await table.until(draw(player));
    const [late, made] = gm.game.soglia.caos.deck().pile;
    run(gm, rigCards, [late]);
    run(assistant, rigCards, [made]);
    holdWrite(table, gm, "ChatMessage", 30_000);
    const { id } = await table.until<any>(draw(player));
    await table.advance(40_000);
    expect(player.game.messages.get(id).system.card).toBe(made);
    expect(player.game.soglia.caos.deck().pile).toContain(late);
    expect(toldTo(assistant)).toEqual([expect.stringContaining("taken back")]);
  });

  test("that undoes later pushes is undone, and fires no hook", async () => {
    const [table, gm, , player] = await seat();
    run(gm, rigDice, { d20: [20] });
    const message = await table.until<any>(
      player.game.soglia.wulfach.act(characterOf(player, "villager"), { pairing: "fear" }),
    );
    let finished = 0;
    player.window.Hooks.on("soglia.actFinished", () => finished++);
    holdWrite(table, gm, "ChatMessage", 30_000);
    void gm.game.soglia.move(gm.game.messages.get(message.id), { type: "giveUp" }).catch(() => undefined);
    for (const die of [0, 1]) await table.until(player.game.soglia.move(message, { type: "push", die }));
    await table.advance(40_000);
    expect([message.system.phase, pushedIn(message), finished]).toEqual(["climbing", 2, 0]);
    expect(await outcome(table, player.game.soglia.move(message, { type: "giveUp" }))).toBe("made");
  });

  test("of a new card is taken back if play has gone on, and its request is then made once", async () => {
    const [table, gm, , player] = await seat();
    holdWrite(table, gm, "ChatMessage", 30_000);
    const own = pay(gm);
    await table.until(pay(player));
    expect(await outcome(table, own)).toBe("made");
    await table.advance(40_000);
    expect([reserveOf(player), player.game.messages.size]).toEqual([RESERVE - 2, 2]);
  });

  test("to the deck is mended", async () => {
    const [table, gm, assistant, player] = await seat();
    await table.until(draw(player));
    holdWrite(table, gm, "Cards", 30_000);
    await table.until(draw(player));
    await table.until(assistant.game.soglia.caos.newDay());
    const deck = JSON.stringify(assistant.game.soglia.caos.deck());
    await table.advance(40_000);
    expect(JSON.stringify(player.game.soglia.caos.deck())).toBe(deck);
  });

  test("to a character is reported to the GMs by name", async () => {
    const [table, gm, assistant, player] = await seat();
    holdWrite(table, gm, "Actor", 30_000);
    for (let paid = 0; paid < 2; paid++) await table.until(pay(player));
    await table.advance(40_000);
    const told = [expect.stringContaining(characterOf(player, "villager").name)];
    expect([toldTo(assistant), toldTo(gm), toldTo(player)]).toEqual([told, told, []]);
  });
});
