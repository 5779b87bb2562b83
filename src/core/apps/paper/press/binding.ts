import type { ChapterView } from "../../chronicle/chapter-view.ts";
import type { BookView } from "../book-view.ts";
import { embedInHtml, Pictures } from "./embed.ts";
import { fill, standAlone } from "./page.ts";

/** A title of more characters than this is set smaller. */
const ROOM_ON_COVER = 30;

/** One book in the making. */
export class Binding {
  readonly #pictures = new Pictures();
  readonly #chapters = new Map<string, string>();

  async setChapter(chapter: ChapterView): Promise<void> {
    const events = chapter.events.map((event) => ({
      ...event,
      hands: event.hands?.map(({ cards, text }) => ({
        text,
        cards: cards.map((card) => ({ ...card, picture: this.#pictures.numberOf(card.img) })),
      })),
    }));
    const loose = await Promise.all(
      chapter.loose.map(async (page) => ({ ...page, words: await embedInHtml(page.words) })),
    );
    const words = await embedInHtml(chapter.words);
    this.#chapters.set(chapter.id, fill("chapter", { ...chapter, events, loose, words }));
  }

  /** Call once every chapter is set. */
  bind({ title, parts }: BookView): Promise<string> {
    const pictured = (member: { img: string }): object => ({ ...member, picture: this.#pictures.numberOf(member.img) });
    const body = parts.map((part) =>
      fill("part", {
        ...part,
        title,
        fit: Math.min(1, Math.sqrt(ROOM_ON_COVER / title.length)),
        cast: part.cast.map(pictured),
        epilogue: part.epilogue.map(pictured),
        text: part.chapters.map(({ id }) => this.#chapters.get(id)).join(""),
      }),
    );
    const styles = ["book", ...parts.flatMap(({ game }) => [game, `${game}-book`])];
    return standAlone(title, body.join(""), styles, this.#pictures);
  }
}
