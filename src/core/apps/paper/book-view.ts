// The book's contents, in the reader's language. It is made to be shared, so a GM's copy holds no more than a player's.

import { type GameDefinition, GAMES, shownGames } from "../../foundry/games.ts";
import { t } from "../../foundry/i18n.ts";
import { actorAt, playersOf } from "../../foundry/people.ts";
import type { ChapterView } from "../chronicle/chapter-view.ts";
import { type Keepsake, paperOf } from "./game-paper.ts";

function isKnownToAll(actor: Actor): boolean {
  return (actor.ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED;
}

/** The played characters, and then whoever else the chapters tell of, if the table knows them. */
function castOf({ actorTypes }: GameDefinition, chapters: ChapterView[]): Actor[] {
  const [type] = actorTypes;
  const played = game.actors.filter((actor) => actor.type === type && playersOf(actor).length > 0);
  const uuids = new Set(chapters.flatMap(({ events }) => events.flatMap(({ actors }) => actors)));
  const told = [...uuids].flatMap((uuid) => actorAt(uuid) ?? []).filter((actor) => actorTypes.includes(actor.type));
  const others = told.filter((actor) => actor.type !== type && isKnownToAll(actor));
  return [...new Set([...played, ...told.filter((actor) => actor.type === type), ...others])];
}

/** Where the chapters last tell of each slip. */
function slipsIn(chapters: ChapterView[]) {
  const where = new Map<string, Pick<ChapterView, "id" | "title">>();
  for (const { id, title, events } of chapters) {
    for (const { actors, sacrifices = [], slips = [] } of events) {
      for (const slip of [...sacrifices, ...slips]) where.set(`${actors.at(-1)}.Item.${slip.id}`, { id, title });
    }
  }
  return where;
}

function partView(added: GameDefinition, chapters: ChapterView[]) {
  const where = slipsIn(chapters);
  const placed = ({ text, slip = "", back = "" }: Keepsake) => ({
    text,
    chapter: where.get(slip),
    back,
  });
  const cast = castOf(added, chapters).map((actor) => {
    const portrayal = paperOf(actor).portrayal(actor);
    return {
      name: actor.name,
      img: actor.img ?? "",
      players: playersOf(actor)
        .map(({ name }) => name)
        .join(", "),
      traits: portrayal?.traits ?? [],
      fate: portrayal && { ...portrayal, kept: portrayal.kept.map(placed), lost: portrayal.lost.map(placed) },
    };
  });
  const ends = [...new Set([chapters[0], chapters.at(-1)])];
  return {
    game: added.id,
    gameName: t(`Game.${added.id}`),
    span: ends.map((chapter) => chapter?.title).join(" – "),
    cast,
    chapters,
    hasContents: chapters.length > 1,
    epilogue: cast.filter(({ fate }) => fate),
  };
}

/** A part for each game that has been played. */
export function bookView(chapters: ChapterView[]) {
  const played = GAMES.filter(({ id }) => chapters.some(({ game }) => game === id));
  return {
    title: game.world.title,
    parts: (played.length ? played : shownGames()).map((added) =>
      partView(
        added,
        chapters.filter(({ game }) => game === added.id),
      ),
    ),
  };
}

export type BookView = ReturnType<typeof bookView>;
