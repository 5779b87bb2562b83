import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { rigCards, run } from "../../support/stage.ts";
import { draw, outcome, pay, PLACED, placing, RESERVE, reserveOf, seated, winAct } from "./scene.ts";

const ORDERS = ["timers", "frames"] as const;

describe.each(GENERATIONS)("a referee that sleeps, on generation %i", (generation) => {
  test.each(ORDERS)("changes nothing when it wakes (%s first) after an assistant has stepped in", async (first) => {
    const [table, gm, , player] = await seated(["Gamemaster", "Assistant", "Player 1"], { generation });
    const place = await winAct(table, gm, player);
    gm.freeze();
    expect(await outcome(table, place())).toBe("made");
    await table.advance(6000);
    const writes = table.writes;
    gm.wake(first);
    await table.advance(20_000);
    expect([placing(player), placing(gm), table.writes]).toEqual([PLACED, PLACED, writes]);
    expect(await outcome(table, pay(player))).toBe("made");
  });

  test.each(ORDERS)("does not draw again when it wakes (%s first) after a new tab has opened", async (first) => {
    const [table, older, player] = await seated(["Gamemaster", "Player 1"], { generation });
    await table.until(draw(player));
    run(older, rigCards, ["3H"]);
    older.freeze();
    const drawn = draw(player);
    const newer = await table.join("Gamemaster", { render: false });
    run(newer, rigCards, ["AS"]);
    const message = await table.until<any>(drawn, 3000);
    await table.advance(1000);
    const writes = table.writes;
    older.wake(first);
    await table.advance(20_000);
    expect([player.game.messages.get(message.id).system.card, table.writes]).toEqual(["AS", writes]);
    expect([...player.game.soglia.caos.deck().aces]).toEqual(["AS"]);
  });

  test("takes one payment for three tries, when it is alone and sleeps for a minute", async () => {
    const [table, gm, player] = await seated(["Gamemaster", "Player 1"], { generation });
    gm.freeze();
    const tries: Promise<any>[] = [];
    for (let tried = 0; tried < 3; tried++) {
      tries.push(pay(player));
      await table.advance(20_000);
    }
    expect(reserveOf(player)).toBe(RESERVE);
    gm.wake();
    const messages = await table.until(Promise.all(tries));
    await table.advance(20_000);
    expect([new Set(messages).size, reserveOf(player)]).toEqual([1, RESERVE - 1]);
  });

  test("is replaced within seconds by a tab in the background", async () => {
    const [table, gm, assistant, player] = await seated(["Gamemaster", "Assistant", "Player 1"], { generation });
    assistant.throttle(60_000);
    gm.freeze();
    const message = await table.until(pay(player), 15_000);
    expect([message.author.id, reserveOf(player)]).toEqual([assistant.userId, RESERVE - 1]);
  });

  test("is not asked for a round trip while it is alone and awake, and makes one if it has a rival", async () => {
    const [table, gm, player] = await seated(["Gamemaster", "Player 1"], { generation });
    const timeOfPayment = async () => {
      await table.advance(5000);
      const start = table.now;
      await table.until(pay(player));
      return table.now - start;
    };
    const alone = await timeOfPayment();
    await table.join("Assistant", { render: false });
    expect([alone, await timeOfPayment()]).toEqual([4 * 40, 5 * 40]);
    expect(gm.errors).toEqual([]);
  });

  test("plays on in the background, on a line too slow to prove that it has not slept", async () => {
    const [table, gm, player] = await seated(["Gamemaster", "Player 1"], { generation });
    gm.throttle(60_000);
    table.faults.delay = () => 1000;
    expect([await outcome(table, pay(player)), reserveOf(player)]).toEqual(["made", RESERVE - 1]);
  });
});

describe.each(GENERATIONS)("a slow server, on generation %i", (generation) => {
  test("makes twelve draws with no error, at a second a write", async () => {
    const names = [1, 2, 3, 4].flatMap((n) => Array(3).fill(`Player ${n}`));
    const [table, gm, ...players] = await seated(["Gamemaster", ...names], { generation });
    table.faults.delay = ({ frame }) => (frame.event === "modifyDocument" && frame.id ? 1000 : 20);
    const cards = (await table.until(Promise.all(players.map(draw)))).map(({ system }) => system.card);
    await table.advance(20_000);
    const { discard, aces } = gm.game.soglia.caos.deck();
    expect([new Set(cards).size, discard.length + aces.length]).toEqual([12, 12]);
    expect(players.flatMap(({ notifications }) => notifications.filter(({ type }) => type !== "info"))).toEqual([]);
  });
});
