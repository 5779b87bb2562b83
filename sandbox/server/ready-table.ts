import { isGM } from "../common/access.ts";
import { DOCUMENT_OWNERSHIP_LEVELS } from "../common/constants.ts";
import type { Source } from "../common/kinds.ts";
import { type Data, deepClone } from "../common/objects.ts";
import { randomID } from "../common/random-id.ts";
import type { System } from "./system.ts";
import { createWorld, stored, type WorldData } from "./world.ts";

function tokenOf(actor: Source, actorLink: boolean, _id: string): Source {
  const prototype = deepClone(actor.prototypeToken as Data | undefined);
  return { name: actor.name, texture: { src: actor.img }, ...prototype, _id, actorId: actor._id, actorLink };
}

/** A world to play in at once: each player has a villager and a hero, and a scene holds the heroes and their foes. */
export function readyTable(system: System, random?: () => number): WorldData {
  const newId = () => randomID(16, random);
  const world = createWorld();
  const { id } = system.manifest;
  const samples = (pack: string) => deepClone(system.packs[`${id}.${pack}-en`]?.documents ?? []);
  const players = stored(world, "User").filter((user) => !isGM(user));
  const handOut = (pack: string) =>
    samples(pack)
      .slice(0, players.length)
      .map((actor, seat): Source => {
        const ownership = { default: 0, [players[seat]?._id ?? ""]: DOCUMENT_OWNERSHIP_LEVELS.OWNER };
        return { ...actor, ownership };
      });
  const [villagers, heroes, npcs] = [handOut("villagers"), handOut("heroes"), samples("npcs")];
  const tokens = [
    ...heroes.map((hero) => tokenOf(hero, true, newId())),
    ...npcs.map((npc) => tokenOf(npc, false, newId())),
  ];

  world.documents.actors = [...villagers, ...heroes, ...npcs].map((actor) => ({ ...actor, folder: null }));
  world.documents.scenes = [{ _id: newId(), name: "Caos City", active: true, tokens }];
  world.documents.settings = [{ _id: newId(), key: `${id}.game`, value: JSON.stringify("both") }];
  return world;
}
