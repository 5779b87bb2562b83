// Sources: #N is an issue of github.com/foundryvtt/foundryvtt, "wiki" is foundryvtt.wiki/en/development, "types" is fvtt-types.
import { expect, test } from "vitest";
import { toyTable } from "./toy-table.ts";

const refused = (write: Promise<unknown>) => expect(write).rejects.toThrow("permission");

test("an owner edits an actor and its items, but not its ownership, and cannot delete it (release notes 13.332)", async () => {
  const { player, mine } = await toyTable();
  expect((await mine.update({ "system.hp": 2 })).system.hp).toBe(2);
  expect(await mine.createEmbeddedDocuments("Item", [{ name: "Axe", type: "gear" }])).toHaveLength(1);
  await refused(mine.update({ "ownership.default": 3 }));
  await refused(mine.update({ "system.rank": 3 }));
  await refused(mine.delete());
  await refused(player.window.Actor.create({ name: "X", type: "pawn" }));
});

test("every document reaches every user, who may not write it (wiki api/document)", async () => {
  const { table, pawn } = await toyTable();
  const theirs = (await table.join("Player 2")).game.actors.get(pawn.id);
  expect([theirs.visible, theirs.system.hp]).toEqual([false, 5]);
  await refused(theirs.update({ name: "Mine" }));
  await refused(theirs.items.contents[0].delete());
});

test("only its author edits a message (#7831)", async () => {
  const { table, gm, player } = await toyTable();
  const { id } = await gm.window.ChatMessage.create({ content: "GM" });
  await table.settle();
  await refused(player.game.messages.get(id).update({ content: "X" }));
  await refused(player.window.ChatMessage.create({ content: "X", author: gm.userId }));
  const own = await player.window.ChatMessage.create({ content: "Me" });
  expect((await own.update({ content: "Me too" })).content).toBe("Me too");
});

test("a player advances a combat but sets neither its flags nor a world setting (#10501, wiki api/settings)", async () => {
  const { table, gm, player } = await toyTable();
  await gm.window.Combat.create({});
  await table.settle();
  expect((await player.game.combat.nextRound()).round).toBe(1);
  await refused(player.game.combat.setFlag("toy", "x", 1));
  await refused(player.game.settings.set("toy", "level", 2));
});

test("the server sanitises content and the manifest's htmlFields (types common/constants)", async () => {
  const { gm, pawn } = await toyTable();
  const html = '<button data-x="1" onclick="x()">A</button><svg></svg><style>p{}</style>';
  await pawn.update({ "system.notes": html });
  const { content } = await gm.window.ChatMessage.create({ content: html });
  expect([content, pawn.system.notes]).toEqual(Array(2).fill('<button data-x="1">A</button>'));
});

test.each([true, false])(
  "files need a role to list and only a path to fetch; privacy %s (foundryvtt.com/article/file-picker)",
  async (privacy) => {
    const { table, gm, player } = await toyTable({ privacy });
    const [mine, theirs] = [gm, player].map(({ window }) => window.foundry.applications.apps.FilePicker.implementation);
    const folder = "worlds/sandbox/box";
    await mine.createDirectory("data", folder);
    await expect(mine.createDirectory("data", folder)).rejects.toThrow("EEXIST");
    const file = new File(['{"a":1}'], "a b.json");
    const { path } = await mine.upload("data", folder, file);
    expect(await theirs.upload("data", folder, file)).toBe(false);
    await refused(theirs.browse("data", folder));

    await mine.configurePath("data", folder, { private: true });
    await table.write("update", "User", [{ _id: player.userId, role: 2 }]);
    expect(await mine.browse("data", folder)).toMatchObject({ private: privacy, files: [path] });
    expect(
      await theirs.browse("data", folder).then(
        () => "listed",
        () => "hidden",
      ),
    ).toBe(privacy ? "hidden" : "listed");
    expect(await player.window.foundry.utils.fetchJsonWithTimeout(path)).toEqual({ a: 1 });
  },
);
