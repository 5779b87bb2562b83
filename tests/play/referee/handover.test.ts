import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { characterOf, outcome, pay, PLACED, placing, RESERVE, reserveOf, seated, statusOf, winAct } from "./scene.ts";

describe.each(GENERATIONS)("with no GM online, on generation %i", (generation) => {
  test("a player is told at once, can edit their sheet, and plays on when a GM is back", async () => {
    const [table, gm, player] = await seated(["Gamemaster", "Player 1"], { generation });
    gm.close();
    await table.settle();
    const [then, writes] = [table.now, table.writes];
    await expect(pay(player)).rejects.toMatchObject({ cause: "noGM", message: expect.stringContaining("No GM") });
    expect([table.now, table.writes]).toEqual([then, writes]);

    await table.until(characterOf(player, "villager").update({ name: "Agnes" }));
    await gm.reload();
    expect(await outcome(table, pay(player))).toBe("made");
    expect([characterOf(gm, "villager").name, reserveOf(gm)]).toEqual(["Agnes", RESERVE - 1]);
  });
});

describe.each(GENERATIONS)("handover, on generation %i", (generation) => {
  test("the active GM's newest tab referees, and each that leaves is replaced", async () => {
    const names = ["Assistant", "Gamemaster", "Gamemaster", "Player 1"];
    const [table, assistant, older, newer, player] = await seated(names, { generation });
    const writers = new Set();
    table.faults.refuseWrite = (_, client) => !writers.add(client);
    for (const referee of [newer, older, assistant]) {
      writers.clear();
      expect(await outcome(table, pay(player))).toBe("made");
      expect(writers.size === 1 && writers.has(referee)).toBe(true);
      referee.close();
    }
    expect(reserveOf(player)).toBe(RESERVE - 3);
  });

  test("a new tab waits for the old one to finish its step", async () => {
    const [table, older, player] = await seated(["Gamemaster", "Player 1"], { generation });
    const place = await winAct(table, older, player);
    table.faults.delay = ({ client, frame }) => (client === older && frame.result ? 1500 : 20);
    const placed = place();
    await table.advance(200);
    const newer = await table.join("Gamemaster", { render: false });
    expect(await outcome(table, Promise.all([placed, pay(newer)]))).toBe("made");
    await table.advance(20_000);
    expect(placing(player)).toEqual({ ...PLACED, reserve: RESERVE });
  });

  test("a referee whose connection stalls for eight seconds is not played over", async () => {
    const [table, gm, , ...players] = await seated(["Gamemaster", "Assistant", "Player 1", "Player 2"], { generation });
    await table.until(gm.game.soglia.caos.newDay());
    const end = table.now + 8000;
    table.faults.delay = ({ client, direction }) => (client === gm && direction === "up" ? end - table.now : 20);
    const draws = players.map((player) =>
      player.game.soglia.caos.check(characterOf(player, "hero", player.game.user.name), { stat: "pf", threshold: 8 }),
    );
    const writers = new Set();
    table.faults.refuseWrite = (_, client) => !writers.add(client);
    expect(await outcome(table, Promise.all(draws))).toBe("made");
    await table.advance(20_000);
    const { discard, aces } = gm.game.soglia.caos.deck();
    const shown = gm.game.messages.contents.slice(1).map(({ system }) => system.card);
    expect([...discard, ...aces].sort()).toEqual([...shown].sort());
    expect([shown.length, writers.size]).toEqual([2, 1]);
  });

  test("an old referee's refusal is not passed on once a new one has the request", async () => {
    const [table, older, player] = await seated(["Gamemaster", "Player 1"], { generation });
    table.faults.refuseWrite = (_, client) => client === older;
    table.faults.delay = ({ frame }: any) => (frame.args?.[0]?.kind === "reply" ? 400 : 20);
    const paid = outcome(table, pay(player));
    await table.join("Gamemaster", { render: false });
    const told = await paid;
    await table.advance(20_000);
    expect([told, reserveOf(player)]).toEqual(["made", RESERVE - 1]);
  });

  test("a tab that lost its socket says so, and referees nothing until it is reloaded", async () => {
    const [table, gm, player] = await seated(["Gamemaster", "Player 1"], { generation });
    gm.dropSocket();
    expect(await outcome(table, pay(gm))).toBe("offline");
    await table.until(characterOf(player, "villager").update({ "system.reserve": 2 }));
    gm.reconnect();
    await table.settle();
    const paid = pay(player);
    await table.advance(30_000);
    expect([await outcome(table, pay(gm)), reserveOf(player)]).toEqual(["reload", 2]);
    expect(statusOf(gm)).toContain("until you reload");

    await gm.reload();
    expect(await outcome(table, paid)).toBe("made");
    expect(reserveOf(player)).toBe(1);
  });

  test("a referee that cannot read the key yields to one that has it", async () => {
    const [table, assistant, player] = await seated(["Assistant", "Player 1"], { generation });
    const gm = await table.join("Gamemaster", {
      render: false,
      before(window) {
        const { fetch } = window;
        window.fetch = (url: string) => (url.includes("soglia-keys") ? Promise.reject(new Error("Down")) : fetch(url));
      },
    });
    await table.advance(10_000);
    const message = await table.until(pay(player));
    expect([player.game.users.activeGM.id, message.author.id]).toEqual([gm.userId, assistant.userId]);
  });

  test("another GM steps in for a stale tab, though its user is still the active GM", async () => {
    const [table, gm, assistant, player] = await seated(["Gamemaster", "Assistant", "Player 1"], { generation });
    gm.dropSocket();
    await table.settle();
    gm.reconnect();
    const message = await table.until(pay(player));
    expect([player.game.users.activeGM.id, message.author.id]).toEqual([gm.userId, assistant.userId]);
  });
});
