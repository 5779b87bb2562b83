import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { hands, quietTable } from "./scene.ts";

async function launch(generation, lang = "en") {
  const table = await quietTable({ generation });
  const [gm, player] = [await table.join("Gamemaster", { lang }), await table.join("Player 1")];
  await table.advance(2000);
  const welcome = (client = gm) => client.document.querySelector("#soglia-welcome");
  return { table, gm, player, welcome, ...hands(table) };
}

const typesOf = (actors) => [...new Set(actors.map(({ type }) => type))];

describe.each(GENERATIONS)("a world's first launch on V%i", (generation) => {
  test("Wulfach asks for the roles, and hands out a villager to each player", async () => {
    const { table, gm, player, welcome, click, type } = await launch(generation);
    expect(welcome(player)).toBeNull();
    await click(welcome(), "choose", "wulfach");
    type(welcome(), "werewolf", player.userId);
    await click(welcome(), "begin");
    expect(player.game.soglia.wulfach.table()).toMatchObject({ inquisitor: gm.userId, werewolf: player.userId });
    expect(typesOf(gm.game.actors)).toEqual(["villager"]);
    const { players } = gm.game.users;
    expect(new Set(players.map(({ character }) => character.id)).size).toBe(4);
    expect(players.map((user) => user.character.testUserPermission(user, "OWNER"))).toEqual([true, true, true, true]);
    expect(player.game.actors.filter(({ limited }) => limited)).toHaveLength(3);
    await gm.reload();
    await table.advance(2000);
    expect(welcome()).toBeNull();
  });

  test("Caos City asks about the daily card, and its samples are in the GM's language", async () => {
    const { gm, player, welcome, click } = await launch(generation, "it");
    await click(welcome(), "choose", "caos");
    const heroic = [...welcome().querySelectorAll("tbody td:nth-of-type(4)")].map(({ textContent }) => textContent);
    expect(heroic).toEqual(["80%", "26%", "31%"]);
    welcome().querySelector('[name="table"][value="leftOut"]').click();
    await click(welcome(), "begin");
    expect(player.game.settings.get("soglia", "addDaily")).toBe(false);
    const npcs = player.game.actors.filter(({ type }) => type === "npc");
    expect([gm.game.actors.size, npcs.length, npcs.some(({ visible }) => visible)]).toEqual([10, 6, false]);
    const packed = await gm.game.packs.get("soglia.npcs-it").getDocuments();
    expect(npcs.map(({ name }) => name)).toEqual(packed.map(({ name }) => name));
  });

  test("samples can be left out, and added later from the panel", async () => {
    const { gm, player, welcome, click, field, panel } = await launch(generation);
    await click(welcome(), "choose", "both");
    field(welcome(), "samples").click();
    await click(welcome(), "begin");
    expect([gm.game.actors.size, welcome()]).toEqual([0, null]);
    for (const id of ["wulfach", "caos"]) await click(await panel(gm), "samples", id);
    expect(typesOf(player.game.actors.filter(({ isOwner }) => isOwner))).toEqual(["villager", "hero"]);
  });

  test("a second click on a slow connection adds no second set of samples", async () => {
    const { table, gm, welcome, click } = await launch(generation);
    await click(welcome(), "choose", "wulfach");
    table.faults.delay = () => 2000;
    await click(welcome(), "begin");
    await click(welcome(), "choose", "both");
    await click(welcome(), "begin");
    await table.advance(90_000);
    const names = gm.game.actors.map(({ name }) => name);
    expect(names).toEqual([...new Set(names)]);
    expect(typesOf(gm.game.actors)).toContain(gm.game.settings.get("soglia", "game") === "both" ? "hero" : "villager");
  });

  test.each([
    ["wulfach", ["villager", "townsfolk", "innocence"], ["consolidateAt", "countdown", "waitForTurn", "autoInnocence"]],
    ["caos", ["hero", "npc", "power"], ["addDaily"]],
  ])("a %s world offers only its own types and settings, after a reload too", async (id, types, settings) => {
    const { gm, done, rest } = await launch(generation);
    await done(gm.game.settings.set("soglia", "game", id));
    const listed = () =>
      [...gm.game.settings.settings.values()].flatMap(({ namespace, key, config }) =>
        namespace === "soglia" && config ? key : [],
      );
    expect(listed()).toEqual(["game", "byHand", ...settings, "stage", "sound", "bar"]);
    await gm.reload();
    expect(listed()).toEqual(["game", "byHand", ...settings, "stage", "sound", "bar"]);
    for (const name of ["Actor", "Item"]) void gm.window[name].implementation.createDialog();
    await rest();
    expect([...gm.document.querySelectorAll<any>("[name=type] option")].map(({ value }) => value)).toEqual(types);
  });
});
