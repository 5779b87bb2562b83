import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { rigCards, rigDice, run } from "../../support/stage.ts";
import { characterOf, outcome, pay, RESERVE, reserveOf, seated, sendRaw, signalsHeard } from "./scene.ts";

const kindOf = ({ frame }: any) => frame.args?.[0]?.kind;

describe.each(GENERATIONS)("one click makes one change, on generation %i", (generation) => {
  test("with two GMs, one of them in two tabs, whoever clicks", async () => {
    const [table, ...tabs] = await seated(["Gamemaster", "Assistant", "Gamemaster", "Player 1"], { generation });
    const writes = table.writes;
    for (const tab of tabs) await table.until(pay(tab));
    await table.advance(20_000);
    expect(tabs.map(reserveOf)).toEqual([1, 1, 1, 1]);
    expect(table.writes - writes).toBe(3 * tabs.length);
  });

  test("when every message arrives twice", async () => {
    const [table, , player] = await seated(["Gamemaster", "Player 1"], { generation });
    table.faults.copies = () => 2;
    await table.until(pay(player));
    await table.advance(20_000);
    expect([reserveOf(player), player.game.messages.size]).toEqual([RESERVE - 1, 1]);
  });

  test.each(["request", "reply"])("when the first %s is lost", async (kind) => {
    const [table, , player] = await seated(["Gamemaster", "Player 1"], { generation });
    let lost = 0;
    table.faults.copies = (passage) => (passage.direction === "up" && kindOf(passage) === kind && !lost++ ? 0 : 1);
    expect(await outcome(table, pay(player))).toBe("made");
    expect([lost, reserveOf(player)]).toEqual([2, RESERVE - 1]);
  });

  test("when an old request reaches a later referee", async () => {
    const [table, gm, player] = await seated(["Gamemaster", "Player 1"], { generation });
    const message = await table.until(pay(player));
    await table.until(pay(player));
    const [{ id, command, input }] = signalsHeard(gm, "request");
    await gm.reload();
    await table.advance(3000);
    sendRaw(player, { id, command, input });
    await table.advance(1000);
    expect(signalsHeard(player, "reply").map(({ result }) => result)).toEqual([id, expect.any(String), message.id]);
    expect(reserveOf(player)).toBe(RESERVE - 2);
  });
});

describe.each(GENERATIONS)("races under 300 ms of delay, on generation %i", (generation) => {
  const options = { generation, latency: 300 };

  test("two draws at once give two cards", async () => {
    const [table, gm, ...players] = await seated(["Gamemaster", "Player 1", "Player 2"], options);
    // Both draws would pick the same card from the same pile.
    gm.window.CONFIG.Dice.randomUniform = () => 0;
    const draws = players.map((player) =>
      player.game.soglia.caos.check(characterOf(player, "hero", player.game.user.name), { stat: "pf", threshold: 8 }),
    );
    const cards = (await table.until(Promise.all(draws))).map(({ system }) => system.card);
    expect(new Set(cards).size).toBe(2);
    expect([...gm.game.soglia.caos.deck().discard].sort()).toEqual(cards.sort());
  });

  test("a double click on Draw draws once", async () => {
    const [table, gm, player] = await seated(["Gamemaster", "Player 1"], options);
    await table.until(gm.game.soglia.caos.askChecks([characterOf(gm, "hero")], { stat: "pf", threshold: 8 }));
    await table.settle();
    run(gm, rigCards, ["5H", "6H"]);
    const clicks = [1, 2].map(() => player.game.soglia.move(player.game.messages.contents[0], { type: "draw" }));
    const [first, second] = await table.until(Promise.allSettled(clicks));
    expect([first.status, (second as any).reason.cause]).toEqual(["fulfilled", "notNow"]);
    expect([...player.game.soglia.caos.deck().discard]).toEqual(["5H"]);
  });

  test("of two moves that answer the same card, the later is stale, but narration makes none so", async () => {
    const [table, gm, player] = await seated(["Gamemaster", "Player 1"], options);
    run(gm, rigDice, { d20: [20] });
    const { id } = await table.until<any>(
      player.game.soglia.wulfach.act(characterOf(player, "villager"), { pairing: "fear" }),
    );
    const move = ({ game }: any, made: object) => game.soglia.move(game.messages.get(id), made);
    void move(gm, { type: "say", text: "The door is barred." });
    expect(await outcome(table, move(player, { type: "push", die: 0 }))).toBe("made");
    void move(gm, { type: "undo" });
    expect(await outcome(table, move(player, { type: "push", die: 1 }))).toBe("stale");
    expect(player.game.messages.get(id).system.total).toBe(0);
  });

  test("two GMs who click New Day at once start one day", async () => {
    const [table, ...gms] = await seated(["Gamemaster", "Assistant"], options);
    const results = await table.until(Promise.allSettled(gms.map(({ game }) => game.soglia.caos.newDay())));
    expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
    expect(gms[1].game.messages.map(({ system }) => system.day)).toEqual([2]);
  });
});
