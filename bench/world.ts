import type { Source } from "../sandbox/common/kinds.ts";
import { randomID } from "../sandbox/common/random-id.ts";
import { stored, type WorldData } from "../sandbox/server/world.ts";
import { climb, PLAIN_CARDS, PRELUDE } from "./scripts.ts";

export interface Size {
  villagers: number;
  heroes: number;
  npcs: number;
  messages: number;
}

/** Only what the steps need. */
export const EMPTY: Size = { villagers: 2, heroes: 2, npcs: 1, messages: 0 };
/** Fifty player characters among 500 actors. One deck has daily cards for a dozen heroes at most. */
export const LARGE: Size = { villagers: 42, heroes: 8, npcs: 450, messages: 20_000 };

/** A GM's script that makes the characters and a scene, and plays a few cards. */
export function populate({ villagers, heroes, npcs }: Size): string {
  return `
    await game.settings.set("soglia", "welcomed", true);
    await game.settings.set("soglia", "byHand", true);
    const ownership = { default: 0, [game.users.getName("Player 1").id]: 3 };
    const many = (count, type, data) => Array.from({ length: count }, (_, i) => ({ name: type + " " + i, type, ...data }));
    const slips = many(3, "slip", { type: "innocence" });
    const powers = many(1, "power", { system: { sideEffect: "The lights go out for a block around." } });
    await Actor.createDocuments([
      ...many(${villagers}, "villager", { ownership, items: slips, system: { qualities: ["Stubborn", "Quick", "Devout"] } }),
      ...many(${heroes}, "hero", { ownership, items: powers }),
      ...many(${npcs}, "npc", { system: { defence: 0 } }),
    ]);
    { ${PRELUDE};
      const token = (await hero.getTokenDocument()).toObject();
      await Scene.create({ name: "Street", active: true, tokens: [token] });
      await caos.newDay();
      ${climb(20, [2, 3, 4, 5], 3)};
      await move(message, { type: "giveUp" });
      ${PLAIN_CARDS};
      await caos.check(hero, { stat: "agi", threshold: 16 });
    }`;
}

/** Fills the log with earlier copies of the act and the check that were really played. */
export function fillLog(world: WorldData, { messages }: Size): void {
  const log = stored(world, "ChatMessage");
  const played = log.filter(({ type }) => type === "act" || type === "check");
  const copy = (_: unknown, at: number): Source => ({
    ...structuredClone(played[at % played.length]),
    _id: randomID(),
  });
  world.documents.messages = [...Array.from({ length: messages - log.length }, copy), ...log];
}
