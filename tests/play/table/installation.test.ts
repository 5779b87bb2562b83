import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { scene } from "./scene.ts";

const NAMES = ["subtypes", "templates", "socket", "key", "privacy", "sheets", "packs", "rolls", "deck"];

async function diagnose({ table, gm, click, done }) {
  const { element } = await done(new (gm.game.settings.menus.get("soglia.diagnostics").type)().render({ force: true }));
  const report = () => element.querySelector("textarea").value;
  const finish = () => table.advance(60_000);
  await click(element, "run");
  await finish();
  const statuses = () =>
    Object.fromEntries([...report().matchAll(/^(\w+): (passed|failed|skipped)/gm)].map((match) => match.slice(1)));
  return { element, report, statuses, finish };
}

const allBut = (others = {}) => ({ ...Object.fromEntries(NAMES.map((name) => [name, "passed"])), ...others });
const contentOf = (table) => ({ ...table.snapshot().documents, settings: undefined });

describe.each(GENERATIONS)("Check this installation on V%i", (generation) => {
  test("it passes in mid-play, leaves the world as it was, and reports no secret", async () => {
    const set = await scene(generation);
    const { table, gm, player, trust, act, check, done } = set;
    await done(gm.game.soglia.wulfach.writeContrappasso(trust, "Zanzibar"));
    await act(9, [4, 2]);
    await check("5H");
    const before = table.snapshot();
    const { report, statuses } = await diagnose(set);
    expect(statuses()).toEqual(allBut());
    expect(table.snapshot()).toEqual(before);
    expect([gm.notifications, player.notifications]).toEqual([[], []]);
    const [[path, file]] = Object.entries<string>(table.world.files);
    const keys = Object.values(JSON.parse(atob(file)));
    for (const secret of [...keys, path.slice(-20), "Zanzibar", "Agnese", "Player 1", "Gamemaster", "vtt.test"])
      expect(report()).not.toContain(secret);
  });

  test("what it cannot confirm is not called a pass, and an interrupted run is cleaned up", async () => {
    const set = await scene(generation, { privacy: false });
    const { table, gm, player, done } = set;
    const before = contentOf(table);
    await done(gm.window.Actor.create({ name: "Soglia", type: "npc", flags: { soglia: { trial: true } } }));
    player.close();
    expect((await diagnose(set)).statuses()).toEqual(allBut({ socket: "skipped", privacy: "skipped" }));
    expect(contentOf(table)).toEqual(before);
  });

  test.each([
    [["subtypes"], ({ gm }) => delete gm.window.CONFIG.Item.dataModels.innocence, ["sheets"]],
    [["templates"], ({ gm }) => gm.window.Hooks.on("renderChatMessageHTML", (_, html) => html.replaceChildren())],
    [["socket"], ({ table }) => (table.faults.copies = () => 0), ["key", "privacy"]],
    [["sheets"], ({ gm }) => gm.window.Hooks.on("renderActorSheetV2", (_, element) => element.replaceChildren())],
    [["packs"], ({ gm }) => gm.game.packs.delete("soglia.npcs-it")],
    [["rolls"], ({ gm }) => gm.window.CONFIG.Dice.rolls.splice(1)],
    [
      ["deck"],
      ({ table }) => (table.faults.refuseWrite = ({ type, action }) => type === "Cards" && action === "update"),
    ],
  ])("it fails %j when that is broken, and still cleans up", async (names, sabotage, maybe = []) => {
    const set = await scene(generation);
    const before = contentOf(set.table);
    sabotage(set);
    const statuses = (await diagnose(set)).statuses();
    const failed = NAMES.filter((name) => statuses[name] !== "passed" && !maybe.includes(name));
    expect(failed.map((name) => [name, statuses[name]])).toEqual(names.map((name) => [name, "failed"]));
    expect(contentOf(set.table)).toEqual(before);
    for (const client of set.table.clients) client.errors.length = 0;
  });

  test("it fails if a player can list the key's folder", async () => {
    const set = await scene(generation, { privacy: false });
    await set.done(set.gm.game.settings.set("core", "permissions", { FILES_BROWSE: [1, 2, 3, 4] }));
    const { statuses, report } = await diagnose(set);
    expect(statuses()).toEqual(allBut({ privacy: "failed" }));
    expect(report()).not.toContain("Player 1");
  });

  test("a check that never answers fails, and so does one whose documents cannot be deleted", async () => {
    const set = await scene(generation);
    set.gm.game.packs.get("soglia.npcs-it").getDocuments = () => new Promise(() => {});
    set.table.faults.refuseWrite = ({ type, action }) => type === "Cards" && action === "delete";
    expect((await diagnose(set)).statuses()).toEqual(allBut({ packs: "failed", deck: "failed" }));
  });

  test("a key file that goes while a GM has the key in memory is put back", async () => {
    const set = await scene(generation);
    const [[path, content]] = Object.entries(set.table.world.files);
    set.table.removeFile(path);
    expect((await diagnose(set)).statuses()).toEqual(allBut());
    expect(Object.values(set.table.world.files)).toEqual([content]);
  });

  test("it fails while the server takes no key file", async () => {
    const set = await scene(generation);
    set.table.removeFile(Object.keys(set.table.world.files)[0]);
    await set.done(set.gm.game.settings.set("soglia", "publicKey", ""));
    set.table.faults.refuseUpload = () => true;
    expect((await diagnose(set)).statuses()).toEqual(allBut({ key: "failed", privacy: "failed" }));
  });

  test("a lost key file is found out, and a new key mends it", async () => {
    const set = await scene(generation);
    await set.done(set.gm.game.soglia.wulfach.writeContrappasso(set.trust, "Doubt"));
    set.table.removeFile(Object.keys(set.table.world.files)[0]);
    await set.gm.reload();
    const { element, statuses, finish } = await diagnose(set);
    expect(statuses()).toEqual(allBut({ key: "failed" }));
    await set.click(element, "newKey");
    await finish();
    expect(statuses()).toEqual(allBut());
  });
});
