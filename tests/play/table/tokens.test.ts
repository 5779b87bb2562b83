import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../scope.ts";
import { seated } from "../referee/scene.ts";
import { savedWorld } from "../stored/saved.ts";
import { scene } from "./scene.ts";

const sightByType = (actors, tokenOf) =>
  [...new Set(actors.map((actor) => `${actor.type} ${tokenOf(actor).sight.enabled}`))].sort();
const ONLY_CHARACTERS = ["hero true", "npc false", "villager true"];

describe.each(GENERATIONS)("tokens and types on V%i", (generation) => {
  test("player characters can see, when new and in the packs", async () => {
    const { gm, done } = await scene(generation);
    const packs = ["villagers", "heroes", "npcs"].map((name) => gm.game.packs.get(`soglia.${name}-en`).getDocuments());
    for (const actors of [gm.game.actors.contents, (await done(Promise.all(packs))).flat()])
      expect(sightByType(actors, (actor) => actor.toObject().prototypeToken)).toEqual(ONLY_CHARACTERS);
  });

  test("those of a stored world can see too, unless someone had set their sight", async () => {
    const world = savedWorld(1);
    const blindfolded = world.documents.actors.find(({ type }) => type === "villager");
    blindfolded.prototypeToken.sight = { enabled: false, range: 30 };
    const [table, gm] = await seated(["Gamemaster"], { generation, world });
    await table.advance(5000);
    const others = gm.game.actors.filter(({ id }) => id !== blindfolded._id);
    expect(sightByType(others, (actor) => actor.toObject().prototypeToken)).toEqual(ONLY_CHARACTERS);
    expect(gm.game.actors.get(blindfolded._id).toObject().prototypeToken.sight.enabled).toBe(false);
    const placed = gm.game.scenes.contents[0].tokens.map((token) => ({ type: token.actor.type, token }));
    expect(sightByType(placed, ({ token }) => token)).toEqual(expect.arrayContaining(["hero true", "npc false"]));
  });

  test("a module's own types stay in the create dialogs", async () => {
    const modules = [{ id: "loot", documentTypes: { Actor: { chest: {} }, Item: { coin: {} } } }];
    const { gm, rest, done } = await scene(generation, { modules });
    await done(gm.game.settings.set("soglia", "game", "caos"));
    for (const name of ["Actor", "Item"]) void gm.window[name].implementation.createDialog();
    await rest();
    const offered = [...gm.document.querySelectorAll<any>("select[name=type] option")].map(({ value }) => value);
    expect(offered).toEqual(["hero", "npc", "loot.chest", "power", "loot.coin"]);
  });
});
