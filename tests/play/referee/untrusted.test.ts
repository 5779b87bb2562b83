import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { characterOf, outcome, pay, RESERVE, reserveOf, seated, sendRaw, signalsHeard } from "./scene.ts";

const NAMES = ["Gamemaster", "Player 1", "Player 2"];

describe.each(GENERATIONS)("what a player sends is not trusted, on generation %i", (generation) => {
  test("a card that a player wrote cannot be played, and its effects are never applied", async () => {
    const [table, gm, player] = await seated(NAMES, { generation });
    const { type, system } = (await table.until(pay(player))).toObject();
    const [step] = system.steps;
    const steps = [{ ...step, n: 99, id: "a".repeat(16), effects: [{ ...step.effects[0], add: 50, max: 99 }] }];
    const forged = await table.until<any>(player.window.ChatMessage.create({ type, system: { ...system, steps } }));
    await gm.reload();
    await table.advance(5000);
    expect(await outcome(table, gm.game.soglia.move(forged, { type: "undo" }))).toBe("untrusted");
    sendRaw(player, { command: "move", input: { card: forged.id, answers: 1, move: { type: "undo" } } });
    await table.advance(1000);
    expect(signalsHeard(player, "reply").at(-1).refusal.reason).toBe("untrusted");
    expect(reserveOf(gm)).toBe(RESERVE - 1);
  });

  test("a player cannot edit the referee's card, or replace it by naming its id in a request", async () => {
    const [table, gm, player] = await seated(NAMES, { generation });
    const message = await table.until(pay(player));
    await expect(table.until(message.update({ "system.undone": true }))).rejects.toThrow(/permission/);
    await gm.reload();
    await table.advance(3000);
    const before = table.snapshot().documents.messages;
    sendRaw(player, { id: message.id, command: "conflict", input: { trigger: "life" } });
    await table.advance(1000);
    expect(table.world.documents.messages).toEqual(before);
  });

  test("a player's reply, claim or farewell in the referee's name is ignored", async () => {
    const [table, gm, player, other] = await seated(NAMES, { generation });
    const { tab } = signalsHeard(other, "lead").at(-1);
    table.faults.delay = ({ client }) => (client === gm ? 300 : 10);
    const paid = pay(player);
    await table.advance(50);
    const [{ id }] = signalsHeard(other, "request");
    for (const forged of [
      { kind: "reply", tab, id, refusal: { reason: "notYours", details: {} } },
      { kind: "lead", tab: "a".repeat(16), since: 1e15 },
      { kind: "gone", tab },
    ])
      other.game.socket.emit("system.soglia", forged);
    expect([await outcome(table, paid), await outcome(table, pay(player))]).toEqual(["made", "made"]);
    expect(signalsHeard(gm, "request").map((request) => request.tab)).toEqual([tab, tab]);
  });

  test.each([2 ** 50 - 1, Number.MAX_SAFE_INTEGER, 1e308, 0, "x"])(
    "a step number of %s on a player's own actor changes nothing for anyone",
    async (step) => {
      const [table, gm, player, other] = await seated(NAMES, { generation });
      const own = characterOf(other, "villager", "Player 2");
      const forge = () => table.until(own.setFlag("soglia", "step", step));
      await table.until(other.game.soglia.wulfach.ransom(own, 1));
      await forge();
      await table.until(other.game.soglia.wulfach.ransom(own, 1));
      await table.until(pay(player));
      await forge();
      await gm.reload();
      await table.advance(30_000);
      expect([reserveOf(gm), own.system.reserve]).toEqual([RESERVE - 1, RESERVE - 2]);
      expect(await outcome(table, pay(player))).toBe("made");
    },
  );

  test("an Observer who picks another's villager as their character does not speak for it", async () => {
    const [table, , player, other] = await seated(NAMES, { generation });
    const villager = characterOf(player, "villager");
    await table.write("update", "Actor", [{ _id: villager.id, [`ownership.${other.userId}`]: 2 }]);
    await table.until(other.game.user.update({ character: villager.id }));
    const { id } = await table.until<any>(player.game.soglia.wulfach.act(villager, { pairing: "fear" }));
    const say = other.game.soglia.move(other.game.messages.get(id), { type: "say", text: "I confess." });
    expect(await outcome(table, say)).toBe("notInAct");
  });

  test("a malformed, oversize or forbidden request is refused by name, and writes nothing", async () => {
    const [table, , player, other] = await seated(NAMES, { generation });
    const actor = characterOf(player, "villager").uuid;
    const ownActor = characterOf(player, "villager", "Player 2").uuid;
    const card = "a".repeat(16);
    const cases: [reason: string, command: string, input: unknown][] = [
      ["invalid", "constructor", {}],
      ["invalid", "ransom", null],
      ["invalid", "ransom", { actor: ownActor, tokens: "1" }],
      ["invalid", "ransom", { actor: ownActor, tokens: 1.5 }],
      ["tooLow", "ransom", { actor: ownActor, tokens: -3 }],
      ["tooHigh", "ransom", { actor: ownActor, tokens: 1e9 }],
      ["tooLong", "ransom", { actor: ownActor, tokens: 1, text: "x".repeat(2001) }],
      ["tooLarge", "move", { card, answers: 1, move: { type: "say", padding: "x".repeat(1e6) } }],
      ["tooLarge", "newDay", { from: 1, awake: Array(10_000).fill(card) }],
      ["cardGone", "move", { card, answers: 1, move: { type: "undo" } }],
      ["actorGone", "ransom", { actor: "Actor.__proto__", tokens: 1 }],
      ["notYours", "ransom", { actor, tokens: 1, user: player.userId }],
      ["gmOnly", "newDay", { from: 1, awake: [] }],
      ["gmOnly", "correct", { target: ownActor, path: "system.reserve", value: 99 }],
    ];
    const writes = table.writes;
    for (const junk of [null, "request", [], { kind: "request" }]) other.game.socket.emit("system.soglia", junk);
    for (const [, command, input] of cases) sendRaw(other, { command, input });
    await table.advance(1000);
    expect(signalsHeard(other, "reply").map(({ refusal }) => refusal?.reason)).toEqual(cases.map(([reason]) => reason));
    expect([table.writes, table.errors]).toEqual([writes, []]);
    expect(await outcome(table, pay(player))).toBe("made");
  });
});
