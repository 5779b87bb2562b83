import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { characterOf, outcome, pay, PLACED, placing, RESERVE, reserveOf, seated, toldTo, winAct } from "./scene.ts";

const PLAYER = 1;

describe.each(GENERATIONS)("an unfinished card, on generation %i", (generation) => {
  async function beforePlacing(...others: string[]) {
    const [table, gm, player, ...rest] = await seated(["Gamemaster", "Player 1", ...others], { generation });
    const place = await winAct(table, gm, player);
    return { table, gm, player, rest, place, id: gm.game.messages.contents[0].id as string };
  }

  test("stays when the chat is cleared or it is deleted, and the GM is told how to end it", async () => {
    const { table, gm, player, place, id } = await beforePlacing();
    await table.until(gm.game.soglia.wulfach.callForAct(characterOf(gm, "villager")));
    await table.until(gm.window.ChatMessage.deleteDocuments([], { deleteAll: true }));
    await table.advance(2000);
    await table.until(gm.game.messages.get(id).delete());
    expect([...player.game.messages.keys()]).toEqual([id]);
    expect(toldTo(gm)).toEqual([expect.stringContaining("Abandon"), expect.stringContaining("Abandon")]);
    await table.until(place());
    await table.settle();
    expect(placing(player)).toEqual(PLACED);
  });

  test("is posted again under its id if it goes anyway, with no sound or dice", async () => {
    const { table, player, id } = await beforePlacing();
    const before = player.game.messages.get(id).toObject();
    const interception = { willTrigger3DRoll: true };
    player.window.Hooks.on("createChatMessage", () =>
      player.window.Hooks.callAll("diceSoNiceMessageProcessed", id, interception),
    );
    const sounds = player.sounds.length;
    await table.write("delete", "ChatMessage", [{ _id: id }]);
    await table.advance(1000);
    const { system, rolls } = player.game.messages.get(id).toObject();
    expect([system, rolls]).toEqual([before.system, before.rolls]);
    expect([player.sounds.length, interception.willTrigger3DRoll]).toEqual([sounds, false]);
  });

  test("is posted again by the next referee, if it goes while this one sleeps", async () => {
    const { table, gm, player, place, id } = await beforePlacing("Assistant");
    gm.freeze();
    await table.write("delete", "ChatMessage", [{ _id: id }]);
    gm.close();
    await table.advance(5000);
    await table.until(place());
    await table.settle();
    expect(placing(player)).toEqual(PLACED);
  });

  test("is posted again by a tab that saw it go, if the referee reloads first", async () => {
    const { table, gm, player, id } = await beforePlacing("Assistant");
    gm.freeze();
    await table.write("delete", "ChatMessage", [{ _id: id }]);
    await gm.reload();
    await table.advance(15_000);
    expect(placing(player).phase).toBe("placing");
  });

  test("is ended for good by a GM's Abandon, and can then be deleted", async () => {
    const { table, gm, player, place, id } = await beforePlacing();
    const move = ({ game }: any, type: string) => outcome(table, game.soglia.move(game.messages.get(id), { type }));
    expect([await move(player, "abandon"), await move(gm, "abandon")]).toEqual(["gmOnly", "made"]);
    expect([await outcome(table, place()), await move(gm, "undo")]).toEqual(["abandoned", "abandoned"]);
    const again = player.game.soglia.wulfach.act(characterOf(player, "villager"), { pairing: "fear" });
    expect([await outcome(table, again), reserveOf(player)]).toEqual(["made", RESERVE]);
    await table.until(gm.game.messages.get(id).delete());
    await table.advance(1000);
    expect(player.game.messages.has(id)).toBe(false);
  });

  test("a payment whose note is cleared before the reply arrives is still told as made", async () => {
    const [table, gm, player] = await seated(["Gamemaster", "Player 1"], { generation });
    gm.window.Hooks.once("updateActor", () => gm.window.ChatMessage.deleteDocuments([], { deleteAll: true }));
    table.faults.delay = ({ frame }: any) => (frame.args?.[0]?.kind === "reply" ? 500 : 20);
    table.faults.copies = ({ frame }: any) => (frame.args?.[0]?.kind === "reply" && player.game.messages.size ? 0 : 1);
    expect([await outcome(table, pay(player)), player.game.messages.size]).toEqual(["made", 0]);
  });

  test("a step after the chat is cleared and the GM reloads is applied once", async () => {
    const [table, gm, player] = await seated(["Gamemaster", "Player 1"], { generation });
    await table.until(pay(player));
    await table.until(gm.window.ChatMessage.deleteDocuments([], { deleteAll: true }));
    await gm.reload();
    await table.until(pay(player));
    expect(reserveOf(player)).toBe(RESERVE - 2);
  });
});

describe.each(GENERATIONS)("the cards of a former referee, on generation %i", (generation) => {
  test.each(["demoted", "deleted"])("play on when that user is %s, and they cannot edit them", async (how) => {
    const [table, assistant, player] = await seated(["Assistant", "Player 1"], { generation });
    const place = await winAct(table, assistant, player);
    const gm = await table.join("Gamemaster", { render: false });
    const user = gm.game.users.get(assistant.userId);
    await table.until(how === "demoted" ? user.update({ role: PLAYER }) : user.delete());
    expect(await outcome(table, place())).toBe("made");
    await table.settle();
    expect([placing(player), player.game.messages.contents[0].author.id]).toEqual([PLACED, gm.userId]);
  });

  test("play on when that user was demoted between evenings, after which their new cards count for nothing", async () => {
    const [table, assistant, player] = await seated(["Assistant", "Player 1"], { generation });
    const place = await winAct(table, assistant, player);
    const { type, system } = player.game.messages.contents[0].toObject();
    await table.write("update", "User", [{ _id: assistant.userId, role: PLAYER }]);
    await table.join("Gamemaster", { render: false });
    expect(await outcome(table, place())).toBe("made");
    const forged = await table.until<any>(assistant.window.ChatMessage.create({ type, system }));
    expect(await outcome(table, assistant.game.soglia.move(forged, { type: "undo" }))).toBe("untrusted");
  });
});
