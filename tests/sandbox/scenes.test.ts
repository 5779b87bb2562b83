// Sources: #N is an issue of github.com/foundryvtt/foundryvtt, "types" is fvtt-types.
import { expect, test } from "vitest";
import { toyTable } from "./toy-table.ts";

test("a GM views one scene while another is active, and activating pulls everyone (types collections/scenes)", async () => {
  const { table, gm, player } = await toyTable();
  const [road, inn] = await gm.window.Scene.create([{ name: "Road", active: true }, { name: "Inn" }]);
  const combat = await gm.window.Combat.create({ scene: road.id });
  await inn.view();
  await table.settle();
  const seen = () =>
    [gm, player].map(({ game }) => [game.scenes.current.name, game.scenes.active.name, game.combat?.id]);
  expect(seen()).toEqual([
    ["Inn", "Road", undefined],
    ["Road", "Road", combat.id],
  ]);
  await inn.activate();
  await table.settle();
  expect(seen()[1]).toEqual(["Inn", "Inn", undefined]);
  expect(table.world.documents.scenes?.map(({ active }) => active)).toEqual([false, true]);
});

test("a player sees black until a token of theirs has sight (types common/documents/scene, token)", async () => {
  const { table, gm, player, pawn } = await toyTable();
  const levels = [{ name: "Ground", background: { src: "road.svg" } }];
  const tokens = [(await pawn.getTokenDocument()).toObject()];
  const scene = await gm.window.Scene.create({ name: "Road", active: true, levels, tokens });
  await table.settle();
  expect([gm, player].map(({ document }) => !!document.querySelector("#board.unseen"))).toEqual([false, true]);
  await scene.tokens.contents[0].update({ "sight.enabled": true });
  await table.settle();
  expect(player.document.querySelector("#board.unseen")).toBeNull();
});

test("a new target releases the old unless asked, and a speaker needs its token given (types Token#setTarget, getSpeaker)", async () => {
  const { gm, pawn } = await toyTable();
  const placed = { actorId: pawn.id, actorLink: true };
  const scene = await gm.window.Scene.create({ name: "Road", active: true, tokens: [placed, placed] });
  const [first, second] = pawn.getDependentTokens({ scenes: scene });
  gm.target(first);
  gm.target(second);
  expect(gm.game.user.targets.ids).toEqual([second.id]);
  gm.target(first, true, { releaseOthers: false });
  expect(gm.game.user.targets.ids).toEqual([second.id, first.id]);
  const { ChatMessage } = gm.window;
  expect(ChatMessage.getSpeaker({ actor: pawn })).toMatchObject({ scene: null, token: null });
  expect(ChatMessage.getSpeaker({ token: first })).toMatchObject({ scene: scene.id, token: first.id, actor: pawn.id });
});

test("resetting initiative keeps the current combatant (#12312)", async () => {
  const { gm } = await toyTable();
  const combatants = ["a", "b"].map((letter, initiative) => ({ _id: letter.repeat(16), initiative }));
  const combat = await gm.window.Combat.create({ combatants });
  await combat.startCombat();
  await combat.resetAll();
  expect([combat.combatant.id, combat.turn]).toEqual(["b".repeat(16), 1]);
});

test.each([
  [13, "road.svg"],
  [14, undefined],
] as const)("on V%i a scene's own background is %s (deidril/pf2-pdf-en-import#111)", async (generation, src) => {
  const { gm } = await toyTable({ generation });
  const scene = await gm.window.Scene.create({ name: "Road", background: { src: "road.svg" } });
  expect(scene.background?.src).toBe(src);
});
