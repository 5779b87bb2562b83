import { refuse } from "../rules/refusal.ts";
import { type GameDefinition, GAMES } from "./games.ts";
import { plays } from "./people.ts";

/** One of our compendiums. A language that we lack gets the English one. */
export function packFor(name: string, lang = game.i18n.lang): foundry.documents.collections.CompendiumCollection.Any {
  return game.packs.get(`soglia.${name}-${lang === "it" ? "it" : "en"}`) ?? refuse("noPack");
}

function lacksCharacter(user: User, { actorTypes: [type] }: GameDefinition): boolean {
  return !user.isGM && !game.actors.some((actor) => actor.type === type && plays(user, actor));
}

/** A language is a setting of the browser, so a player who may yet be handed a sample leaves word of theirs. */
export function shareLanguage(): void {
  const { user, i18n } = game;
  const mayNeedSample = GAMES.some((added) => lacksCharacter(user, added));
  if (mayNeedSample && user.flags.soglia?.lang !== i18n.lang)
    user.setFlag("soglia", "lang", i18n.lang).catch(console.warn);
}

async function packedIn(lang: string, { samples }: GameDefinition): Promise<Actor[]> {
  return (await Promise.all(samples.map((name) => packFor(name, lang).getDocuments()))).flat() as Actor[];
}

async function samplesOf(added: GameDefinition): Promise<Actor.CreateData[]> {
  const [type] = added.actorTypes;
  const [en, it] = await Promise.all([packedIn("en", added), packedIn("it", added)]);
  const waiting = game.users.filter((user) => lacksCharacter(user, added));
  return en.flatMap((english) => {
    // A sample has the same id in both languages.
    const italian = it.find(({ id }) => id === english.id) ?? english;
    if (game.actors.getName(english.name) ?? game.actors.getName(italian.name)) return [];
    const player = english.type === type ? waiting.shift() : undefined;
    const actor = (player?.flags.soglia?.lang ?? game.i18n.lang) === "it" ? italian : english;
    const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    // Who may see any other character is up to its type.
    const ownership = actor.type === type ? { default: LIMITED, ...(player && { [player.id]: OWNER }) } : {};
    return [{ ...(game.actors.fromCompendium(actor) as Actor.CreateData), ownership }];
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
