import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { scene } from "./scene.ts";

function heard(...clients) {
  return clients.map(({ window }) => {
    const calls = [];
    for (const name of ["actFinished", "checkFinished", "dayStarted"])
      window.Hooks.on(`soglia.${name}`, (arg) => void calls.push([name, arg.id ?? arg]));
    return calls;
  });
}

describe.each(GENERATIONS)("the documented hooks on V%i", (generation) => {
  test("each fires once on every client, and not for a line added afterwards", async () => {
    const { gm, player, npc, trust, act, check, move, done } = await scene(generation);
    const calls = heard(gm, player);
    const climb = await act(3, [6, 1]);
    await move(player, climb, "push", { die: 0 });
    const attack = await check("KH", { target: npc, threshold: undefined, bonus: 9 }, "attack");
    await move(player, attack, "draw");
    expect(calls).toEqual([[], []]);
    await move(player, climb, "place", { innocences: { [trust.id]: climb.system.award }, reserve: 0 });
    await move(player, climb, "say", { text: "And so it ends." });
    await move(gm, attack, "damage");
    const ace = await check("AS");
    await move(player, ace, "canon", { text: "Canon" });
    await done(gm.game.soglia.caos.newDay());
    const expected = [
      ["actFinished", climb.id],
      ["checkFinished", attack.id],
      ["checkFinished", ace.id],
      ["dayStarted", 2],
    ];
    expect(calls).toEqual([expected, expected]);
  });

  test("a blind check finishes for a player only when it is revealed", async () => {
    const { gm, player, check, move } = await scene(generation);
    const [ours, theirs] = heard(gm, player);
    const blind = await check("5H", { mode: "blind" });
    expect([ours.length, theirs.length]).toEqual([1, 0]);
    await move(gm, blind, "reveal");
    expect([ours.length, theirs.length]).toEqual([1, 1]);
  });
});
