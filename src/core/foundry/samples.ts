import { refuse } from "../rules/refusal.ts";
import type { GameDefinition } from "./games.ts";
import { plays } from "./people.ts";

/** One of our compendiums, in the user's language. */
export function packFor(name: string): foundry.documents.collections.CompendiumCollection.Any {
  return game.packs.get(`soglia.${name}-${game.i18n.lang === "it" ? "it" : "en"}`) ?? refuse("noPack");
}

async function samplesOf(added: GameDefinition): Promise<Actor.CreateData[]> {
  const [type] = added.actorTypes;
  const packed = (await Promise.all(added.samples.map((name) => packFor(name).getDocuments()))).flat() as Actor[];
  const waiting = game.users.filter(
    (user) => !user.isGM && !game.actors.some((actor) => actor.type === type && plays(user, actor)),
  );
  return packed
    .filter(({ name }) => !game.actors.getName(name))
    .map((actor) => {
      const player = actor.type === type ? waiting.shift() : undefined;
      const owner = player && { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
      const ownership = {
        default: CONST.DOCUMENT_OWNERSHIP_LEVELS[actor.type === type ? "LIMITED" : "NONE"],
        ...owner,
      };
      return { ...(game.actors.fromCompendium(actor) as Actor.CreateData), ownership };
    });
}

/** Imports the sample characters that the world lacks, and gives one to each player who has none. */
export async function addSamples(games: GameDefinition[]): Promise<Actor[]> {
  const created = await Actor.implementation.createDocuments((await Promise.all(games.map(samplesOf))).flat());
  const assigned = game.users.contents.flatMap((user) => {
    const actor = user.character ? undefined : created.find((actor) => plays(user, actor));
    return actor ? [{ _id: user.id, character: actor.id }] : [];
  });
  if (assigned.length) await User.implementation.updateDocuments(assigned);
  return created;
}
