// One chapter in the reader's language, for the chronicle's window and for the book.

import { parsedHtml, publicHtml } from "../../foundry/public-html.ts";
import { isHiddenCard, isUnfinished, kindOf, trustedCard } from "../../referee/cards/cards.ts";
import { chapterTitle, eventsOn, type Filed, filedAs } from "../../referee/chronicle/chronicle-pages.ts";
import { storyOf } from "../../referee/chronicle/chronicle.ts";
import type { Story } from "../../referee/chronicle/story.ts";
import { type ChapterPages, isHiddenPage, oldEntryOf } from "./chapters.ts";

function wordsOn(page: JournalEntryPage | undefined): string {
  if (page?.type === "image" && page.src) return `<img src="${foundry.utils.escapeHTML(page.src)}" alt="">`;
  return publicHtml(page?.text.content ?? "");
}

function isAsFirstWritten(page: JournalEntryPage): boolean {
  const old = oldEntryOf(page);
  const letters = (text = ""): string => text.replace(/\s/g, "");
  const written = old?.paragraphs.map(({ lead, text }) => lead + text).join("");
  const body = parsedHtml(page.text.content ?? "");
  return page.name === old?.title && letters(body.textContent) === letters(written) && !body.querySelector("img");
}

/** A page of format 1 gives way once its card is told anew, unless someone has edited it. */
function looseView(page: JournalEntryPage) {
  const filed = filedAs(page.id ?? "");
  if (filed && isAsFirstWritten(page)) return [];
  return [{ id: page.id, name: page.name, words: wordsOn(page), out: isHiddenPage(page) || filed?.choice === "out" }];
}

function storyFor(id: string, { type, state }: Filed): Story | null {
  const card = trustedCard(game.messages.get(id));
  const kind = kindOf(type);
  if (!state || !kind || (card && isHiddenCard(card))) return null;
  return storyOf(kind, card && isUnfinished(card) ? card.state : kind.schema.read(JSON.parse(state) as object));
}

export function chapterView(chapter: ChapterPages) {
  const { id, game, night, page } = chapter;
  const open = page && !isHiddenPage(page) ? page : undefined;
  const events = Object.entries(eventsOn(open))
    .sort(([, a], [, b]) => a.first - b.first)
    .flatMap(([card, filed]) => {
      const story = storyFor(card, filed);
      const actors = [filed.speaker, ...(story?.actors ?? [])];
      return story ? [{ ...story, actors, id: card, out: filed.choice === "out" }] : [];
    });
  const loose = chapter.loose.flatMap(looseView);
  return {
    id,
    game,
    night,
    title: chapterTitle(chapter),
    subtitle: open && open.name !== open.flags.soglia?.named ? open.name : "",
    words: wordsOn(open),
    loose: loose.filter(({ out }) => !out),
    events: events.filter(({ out }) => !out),
    takenOut: [...loose.map(({ name, ...rest }) => ({ ...rest, title: name })), ...events].filter(({ out }) => out),
  };
}

export type ChapterView = ReturnType<typeof chapterView>;

export function hasSomethingToRead({ words, loose, events }: ChapterView): boolean {
  return Boolean(words) || loose.length + events.length > 0;
}
