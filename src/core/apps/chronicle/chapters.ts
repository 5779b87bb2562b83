// The chronicle's pages as chapters, in order.

import { GAME_IDS, type GameId, shownGames } from "../../foundry/games.ts";
import { type Chapter, chapterId, chronicleJournal, eventsOn } from "../../referee/chronicle/chronicle-pages.ts";

export interface ChapterPages extends Chapter {
  id: string;
  /** The page that holds its events. */
  page?: JournalEntryPage;
  /** Pages of text that belong here: those of format 1, and any that someone added after one of them. */
  loose: JournalEntryPage[];
}

/** What format 1 stored beside the text that it wrote. */
export interface OldEntry {
  title: string;
  paragraphs: { lead: string; text: string }[];
}

export function oldEntryOf(page: JournalEntryPage): OldEntry | undefined {
  const told = page.flags.soglia?.chronicle?.told;
  return told ? (JSON.parse(told) as OldEntry) : undefined;
}

/** An old page names its day but not its game. Wulfach's always open by quoting a slip. */
function chapterOfOld({ title, paragraphs }: OldEntry): Chapter {
  const game: GameId = /[“«]/.test(paragraphs[0]?.lead ?? "") ? "wulfach" : "caos";
  return { game, day: Number(/\d+/.exec(title)?.[0] ?? 0), night: false };
}

export function isHiddenPage(page: JournalEntryPage): boolean {
  const { INHERIT, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const level = page.ownership.default ?? INHERIT;
  return level !== INHERIT && level < OBSERVER;
}

function hasContent({ page, loose }: ChapterPages): boolean {
  return loose.length > 0 || Boolean(page?.text.content) || Object.values(eventsOn(page)).some(({ state }) => state);
}

export function chapters(): ChapterPages[] {
  const found = new Map<string, ChapterPages>();
  const place = (chapter: Chapter): ChapterPages => {
    const id = chapterId(chapter);
    const pages = found.get(id) ?? { ...chapter, id, loose: [] };
    found.set(id, pages);
    return pages;
  };
  let previous: Chapter = { game: shownGames()[0]?.id ?? GAME_IDS[0], day: 0, night: false };
  for (const page of chronicleJournal()?.pages.contents.toSorted((a, b) => a.sort - b.sort) ?? []) {
    const own = page.flags.soglia?.chapter;
    const old = oldEntryOf(page);
    if (old) previous = chapterOfOld(old);
    if (own && page.id === chapterId(own)) place(own).page = page;
    else place(previous).loose.push(page);
  }
  return [...found.values()]
    .filter(hasContent)
    .sort((a, b) => GAME_IDS.indexOf(a.game) - GAME_IDS.indexOf(b.game) || a.day - b.day || +a.night - +b.night);
}

/** Where play stopped: the last chapter of whichever game was played last. */
export function lastChapter(all: ChapterPages[]): ChapterPages | undefined {
  const newestStep = ({ page }: ChapterPages): number =>
    Math.max(0, ...Object.values(eventsOn(page)).map(({ step }) => step));
  const ends = GAME_IDS.flatMap((id) => all.findLast(({ game }) => game === id) ?? []);
  return ends.sort((a, b) => newestStep(a) - newestStep(b)).at(-1);
}
