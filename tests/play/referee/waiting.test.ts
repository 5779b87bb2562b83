import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { rigDice, run } from "../../support/stage.ts";
import type { Client, Table } from "../../support/table.ts";
import {
  characterOf,
  outcome,
  pay,
  pressInStatus,
  pushedIn,
  RESERVE,
  reserveOf,
  seated,
  statusOf,
  toldTo,
} from "./scene.ts";

const command = (table: Table, client: Client, line: string) =>
  table.until(client.game.soglia.command(line, characterOf(client, "hero").uuid));
const thresholds = ({ game }: Client) => game.messages.map(({ system }: any) => system.threshold);
const storedOf = ({ game }: Client) => Object.values(game.user.flags.soglia?.requests ?? {});

async function cardOf(client: Client, id: string): Promise<HTMLElement> {
  const html = await client.game.messages.get(id).renderHTML();
  return client.document.body.appendChild(html);
}

async function say(table: Table, client: Client, card: HTMLElement, text: string): Promise<void> {
  const field = card.querySelector<HTMLInputElement>("textarea, input[type=text]")!;
  field.value = text;
  field.dispatchEvent(new client.window.Event("input", { bubbles: true }));
  card.querySelector<HTMLElement>('[data-action="say"]')!.click();
  await table.advance(500);
}

async function push(table: Table, card: HTMLElement, die: number): Promise<void> {
  card.querySelector<HTMLElement>(`[data-action="push"][data-arg="${die}"]`)!.click();
  await table.advance(500);
}

describe.each(GENERATIONS)("between evenings, on generation %i", (generation) => {
  async function afterTheEvening(...others: string[]) {
    const [table, gm, player, ...rest] = await seated(["Gamemaster", "Player 1", ...others], { generation });
    const leave = async () => (gm.close(), table.advance(500));
    const comeBack = async () => (await gm.reload(), table.advance(5000));
    return { table, gm, player, rest, leave, comeBack };
  }

  async function openAct(table: Table, gm: Client, player: Client): Promise<string> {
    run(gm, rigDice, { d20: [20] });
    const act = player.game.soglia.wulfach.act(characterOf(player, "villager"), { pairing: "fear" });
    return (await table.until<any>(act)).id;
  }

  test("rolls wait through a reload and a week, and are made once and in order", async () => {
    const { table, player, leave, comeBack } = await afterTheEvening();
    await leave();
    for (const threshold of [9, 8, 9, 10]) await command(table, player, `/check agi ${threshold}`);
    await player.reload();
    await table.advance(7 * 86_400_000);
    await command(table, player, "/check agi 8");
    await table.advance(100);
    expect(statusOf(player).match(/No GM is connected|Waiting: Check/g)).toHaveLength(4);
    for (let visits = 0; visits < 2; visits++) await comeBack();
    expect([thresholds(player), storedOf(player), statusOf(player)]).toEqual([[9, 8, 10], [], ""]);
  });

  test("lines and pushes wait, and are made while their sender is away", async () => {
    const { table, gm, player, leave, comeBack } = await afterTheEvening();
    const id = await openAct(table, gm, player);
    await leave();
    const card = await cardOf(player, id);
    await say(table, player, card, "I bar the door.");
    for (const die of [0, 1]) await push(table, card, die);
    expect(statusOf(player)).toContain("I bar the door.");
    player.close();
    await comeBack();
    const { system } = gm.game.messages.get(id);
    expect([pushedIn({ system }), system.lines.map(({ text }: any) => text)]).toEqual([2, ["I bar the door."]]);
  });

  test("W13 a contrappasso waits sealed, and one that is overtaken goes back to its author", async () => {
    const { table, player, rest, leave, comeBack } = await afterTheEvening("Player 2", "Player 3");
    const slip = characterOf(player, "villager").items.contents[0];
    await table.write("update", "Item", [{ _id: slip.id, "system.sealed.text": "" }], slip.parent.uuid);
    await leave();
    for (const writer of rest) {
      await table.until(writer.game.soglia.openPanel());
      writer.document.querySelector<HTMLElement>(`[data-action="write"][data-arg="${slip.uuid}"]`)!.click();
      await table.advance(500);
      const dialog = writer.document.querySelector(".soglia-app:has([data-action=answer])")!;
      dialog.querySelector("textarea")!.value = `Marker of ${writer.game.user.name}`;
      dialog.querySelector<HTMLElement>("[data-action=answer]")!.click();
      await table.advance(500);
      expect([dialog.isConnected, statusOf(writer)]).toEqual([
        false,
        expect.stringMatching(`Waiting: Contrappasso ${slip.parent.name} · ${slip.name} Withdraw$`),
      ]);
    }
    await rest[1].reload();
    await comeBack();
    expect([slip.system.sealed.author, statusOf(rest[0])]).toEqual([rest[0].userId, ""]);
    expect(statusOf(rest[1])).toMatch(/Not done: Contrappasso.*Marker of Player 3/);
    expect(player.frames!.join()).not.toContain("Marker");
    await pressInStatus(table, rest[1], "dismissRefusal");
    expect(JSON.stringify({ ...rest[1].window.localStorage })).not.toContain("Marker");
  });

  test("a line that is said again after another is kept, and a second try of the last is not", async () => {
    const { table, gm, player, leave, comeBack } = await afterTheEvening();
    const id = await openAct(table, gm, player);
    await leave();
    const card = await cardOf(player, id);
    for (const line of ["Knock.", "Who is there?", "Knock.", "Knock."]) await say(table, player, card, line);
    await comeBack();
    const { lines } = gm.game.messages.get(id).system;
    expect(lines.map(({ text }: any) => text)).toEqual(["Knock.", "Who is there?", "Knock."]);
  });

  test("a GM who must reload sees their own request wait at once", async () => {
    const { table, gm } = await afterTheEvening();
    gm.dropSocket();
    await table.advance(200);
    gm.reconnect();
    await table.advance(200);
    await table.until(gm.game.soglia.command("/check agi 8", characterOf(gm, "hero").uuid), 100);
    expect(storedOf(gm)).toHaveLength(1);
  });

  test("nothing queues behind a move whose result is unknown", async () => {
    const { table, gm, player, leave } = await afterTheEvening();
    const id = await openAct(table, gm, player);
    gm.freeze();
    const move = (made: object) => player.game.soglia.move(player.game.messages.get(id), made);
    const gaveUp = outcome(table, move({ type: "giveUp" }));
    await table.advance(5000);
    expect(await outcome(table, move({ type: "push", die: 0 }))).toBe("waitForResult");
    await leave();
    expect(await gaveUp).toBe("noGM");
  });

  test("the newest request is listed first, and is never made once it is withdrawn", async () => {
    const { table, player, leave, comeBack } = await afterTheEvening();
    await leave();
    for (const threshold of [8, 9]) await command(table, player, `/check agi ${threshold}`);
    await table.advance(100);
    await pressInStatus(table, player, "withdrawRequest");
    expect(storedOf(player)).toHaveLength(1);
    await comeBack();
    expect(thresholds(player)).toEqual([8]);
  });

  test("nor is one that a sleeping referee had been sent", async () => {
    const { table, gm, player } = await afterTheEvening();
    gm.freeze();
    await command(table, player, "/check agi 8");
    await table.advance(100);
    expect(statusOf(player)).toMatch(/Waiting for Gamemaster.*Waiting: Check/);
    await pressInStatus(table, player, "withdrawRequest");
    gm.wake();
    await table.advance(5000);
    expect([thresholds(player), storedOf(player), statusOf(player)]).toEqual([[], [], ""]);
  });

  test("a user has at most 20 waiting", async () => {
    const { table, player, leave, comeBack } = await afterTheEvening();
    await leave();
    for (let threshold = 1; threshold <= 21; threshold++) await command(table, player, `/check agi ${threshold}`);
    expect(toldTo(player)).toEqual([
      expect.stringContaining("waits for a GM"),
      expect.stringContaining("20 requests waiting"),
    ]);
    await pressInStatus(table, player, "foldRequests");
    expect(statusOf(player)).toMatch(/20 requests waiting$/);
    await comeBack();
    expect(thresholds(player)).toHaveLength(20);
  });

  test("a line is refused if play has moved on, and comes back at its sender's next visit", async () => {
    const { table, gm, player, leave, comeBack } = await afterTheEvening();
    await table.until(gm.game.soglia.wulfach.assignRole("werewolf", gm.game.user));
    const id = await openAct(table, gm, player);
    await leave();
    await say(table, player, await cardOf(player, id), "<b>Too</b> late");
    player.close();
    const setting = table.world.documents.settings.find(({ key }) => key === "soglia.table")!;
    setting.value = JSON.stringify({ ...JSON.parse(setting.value as string), block: "night" });
    await comeBack();
    await player.reload();
    await table.advance(1000);
    expect(statusOf(player)).toMatch(/Not done.*block changed.*<b>Too<\/b> late/);

    setting.value = JSON.stringify({ ...JSON.parse(setting.value as string), block: "day" });
    await comeBack();
    await pressInStatus(table, player, "dismissRefusal");
    expect([player.game.messages.get(id).system.lines, storedOf(player), statusOf(player)]).toEqual([[], [], ""]);
  });

  test("a stored request is made once, wherever its referee dies", async () => {
    const { table, gm, player, leave, comeBack } = await afterTheEvening();
    await table.until(gm.game.soglia.caos.newDay());
    await leave();
    await command(table, player, "/check agi 8");
    for (let visits = 0; visits < 3; visits++) {
      await gm.reload();
      gm.killAtWrite(1, "after");
      await table.advance(5000);
    }
    await comeBack();
    const { discard, aces } = player.game.soglia.caos.deck();
    expect([player.game.messages.size, discard.length + aces.length, storedOf(player)]).toEqual([2, 1, []]);
  });

  test("whatever else a player writes in those flags is passed over", async () => {
    const { table, gm, player } = await afterTheEvening();
    const entry = { command: "newDay", input: '{"from":1,"awake":[]}', moment: "", at: 1 };
    const requests = {
      a: entry,
      ["b".repeat(16)]: 7,
      ["c".repeat(16)]: { ...entry, input: "{" },
      ["d".repeat(16)]: entry,
    };
    await table.until(player.game.user.setFlag("soglia", "requests", requests));
    expect(await outcome(table, pay(player))).toBe("made");
    expect([gm.game.messages.size, reserveOf(gm), table.errors]).toEqual([1, RESERVE - 1, []]);
  });

  test("when the GM's socket drops, everyone sees whom they wait for, and one button reloads with the drafts", async () => {
    const { table, gm, player } = await afterTheEvening();
    const id = await openAct(table, gm, player);
    const field = (await cardOf(gm, id)).querySelector<HTMLInputElement>("textarea, input[type=text]")!;
    field.value = "The wind rises";
    field.dispatchEvent(new gm.window.Event("input", { bubbles: true }));
    gm.dropSocket();
    await table.advance(200);
    expect([statusOf(player), statusOf(gm)]).toEqual([expect.stringMatching(/^No GM/), expect.stringMatching(/^You/)]);
    await command(table, player, "/check agi 8");
    await table.advance(5000);
    gm.reconnect();
    await table.advance(200);
    expect(statusOf(player)).toContain("Waiting for Gamemaster, who lost the connection");
    await command(table, player, "/check agi 8");

    await pressInStatus(table, gm, "reload");
    await table.advance(5000);
    const kept = (await cardOf(gm, id)).querySelector<HTMLInputElement>("textarea, input[type=text]")!.value;
    expect([kept, player.game.messages.size, statusOf(player), statusOf(gm)]).toEqual(["The wind rises", 2, "", ""]);
  });
});
