// The chronicle is one journal with a page for each day or night. A page's flags hold the events, and its text is
// never written by us: that belongs to whoever edits it.

import type { GameId, Moment } from "../../foundry/games.ts";
import { t } from "../../foundry/i18n.ts";
import { refuse } from "../../rules/refusal.ts";

export const CHRONICLE_ID = "SogliaChronicle0";

export type Chapter = Moment & { game: GameId };

/** What a page keeps of one card, under the card's id. */
export type Filed = {
  type: string;
  /** The card's state as JSON, since Foundry would merge an object into the old one. Blank if there is nothing to tell. */
  state: string;
  /** The numbers of its first step, which gives its place in the chapter, and of the last step that was filed. */
  first: number;
  step: number;
  requester: string;
  /** The UUID of the character who spoke it, if any. */
  speaker: string;
  /** Blank unless someone has added it or taken it out. */
  choice: "" | "in" | "out";
  chosenBy: string;
};

export function chronicleJournal(): JournalEntry | undefined {
  return game.journal.get(CHRONICLE_ID);
}

export function chapterTitle({ day, night }: Moment): string {
  return day ? t(night ? "Block.night" : "Block.day", { day }) : t("Chronicle.prologue");
}

/** Also the id of its page. */
export function chapterId({ game, day, night }: Chapter): string {
  const prefix = game + (night ? "Night" : "Day");
  return prefix + String(day).padStart(16 - prefix.length, "0");
}

export function eventsOn(page: JournalEntryPage | undefined): Record<string, Filed> {
  return page?.flags.soglia?.events ?? {};
}

/** By the id of a card, the id of the page that it was filed on. It is built when it is first needed. */
let pageIds: Map<string, string> | undefined;

function indexPage(page: JournalEntryPage): void {
  if (page.parent?.id !== CHRONICLE_ID) return;
  for (const card of Object.keys(eventsOn(page))) pageIds?.set(card, page.id ?? "");
}

/** Keeps the index up to date. Call it before adding any other hook that reads the chronicle. */
export function indexChronicle(): void {
  const forget = ({ id }: JournalEntry): void => {
    if (id === CHRONICLE_ID) pageIds = undefined;
  };
  Hooks.on("createJournalEntry", forget);
  Hooks.on("updateJournalEntry", forget);
  Hooks.on("createJournalEntryPage", indexPage);
  Hooks.on("updateJournalEntryPage", indexPage);
}

function pageWith(card: string): JournalEntryPage | undefined {
  const pages = chronicleJournal()?.pages;
  if (!pageIds) {
    pageIds = new Map();
    pages?.forEach(indexPage);
  }
  return pages?.get(pageIds.get(card) ?? "");
}

export function filedAs(card: string): Filed | undefined {
  return eventsOn(pageWith(card))[card];
}

/** Format 1 wrote a page of text for each card, under the card's id. */
export function oldPageOf(card: string): JournalEntryPage | undefined {
  return chronicleJournal()?.pages.get(card);
}

/** Gives a chapter its page, and the world its chronicle, in one write. */
export async function createPage(
  { game, day, night }: Chapter,
  events: Record<string, Filed> = {},
): Promise<JournalEntryPage> {
  const chapter = { game, day, night };
  const name = chapterTitle(chapter);
  const sort = (2 * day + Number(night)) * CONST.SORT_INTEGER_DENSITY;
  const flags = { soglia: { chapter, named: name, events } };
  const pages = [{ _id: chapterId(chapter), type: "text" as const, name, sort, flags }];
  const journal = chronicleJournal();
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  if (journal) await journal.createEmbeddedDocuments("JournalEntryPage", pages, { keepId: true });
  else
    await JournalEntry.implementation.create(
      { _id: CHRONICLE_ID, name: t("Chronicle.name"), ownership, pages },
      { keepId: true, keepEmbeddedIds: true },
    );
  return chronicleJournal()?.pages.get(chapterId(chapter)) ?? refuse("writeFailed");
}

/** One write, which carries this card alone. A card stays in the chapter where it was first filed. */
export async function fileCard(card: string, filed: Filed, chapter?: Chapter): Promise<void> {
  const page = pageWith(card) ?? (chapter && chronicleJournal()?.pages.get(chapterId(chapter)));
  const events = { [card]: filed };
  if (page) await page.update({ flags: { soglia: { events } } });
  else await createPage(chapter ?? refuse("cardGone"), events);
}
