import { clickHandlers } from "../../forms/actions.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { asSheetClass, showSheet } from "../../foundry/sheets.ts";
import { templatePath } from "../../foundry/templates.ts";
import { chooseForChronicle, whyNotChoose } from "../../referee/chronicle/chronicle-commands.ts";
import { CHRONICLE_ID, createPage, filedAs, oldPageOf } from "../../referee/chronicle/chronicle-pages.ts";
import { refuse } from "../../rules/refusal.ts";
import { type RenderContext, type RenderOptions, SogliaMixin } from "../mixin.ts";
import { saveBook } from "../paper/book.ts";
import { SHEET_OPTIONS, type SheetMembers } from "../sheet-parts.ts";
import { underBar } from "../under-bar.ts";
import { chapterView, type ChapterView, hasSomethingToRead } from "./chapter-view.ts";
import { type ChapterPages, chapters, isHiddenPage, lastChapter } from "./chapters.ts";

/** However long the campaign, the window draws only this many chapters. */
const CHAPTERS_AT_ONCE = 6;

/** A page of text has no card, and is taken out by hiding it as Foundry would. */
async function choose(id: string, wanted: boolean): Promise<void> {
  const page = oldPageOf(id);
  const { INHERIT, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  if (page?.isOwner && isHiddenPage(page) === wanted)
    await page.update({ ownership: { default: wanted ? INHERIT : NONE } });
  if (filedAs(id)?.state || filedAs(id)?.choice) await chooseForChronicle({ card: id, wanted });
}

/** Opens Foundry's own editor. A chapter that has only old pages gets a page of its own first. */
async function writeOn(journal: JournalEntry, id: string): Promise<unknown> {
  const page = journal.pages.get(id);
  return showSheet(page ?? (await createPage(chapters().find((chapter) => chapter.id === id) ?? refuse("noJournal"))));
}

function lastToRead(): ChapterPages | undefined {
  const all = chapters();
  for (let last = lastChapter(all); last; last = lastChapter(all)) {
    if (hasSomethingToRead(chapterView(last))) return last;
    all.splice(all.indexOf(last), 1);
  }
  return undefined;
}

/** The game that was played last comes last, so that nothing lies after the last chapter. */
function chaptersAsPlayed(): ChapterPages[] {
  const last = lastToRead()?.game;
  return chapters().sort((a, b) => Number(a.game === last) - Number(b.game === last));
}

/** Every tab hears the journal change, and opens that chapter in its own language. */
async function showLast(journal: JournalEntry): Promise<void> {
  const { id } = lastToRead() ?? refuse("chronicleEmpty");
  await journal.update({ flags: { soglia: { shown: { chapter: id, showing: foundry.utils.randomID() } } } });
  notify("info", t("Chronicle.shown"));
}

function withButtons(view: ChapterView): ChapterView {
  const may = (id: string | null, wanted: boolean): boolean =>
    game.user.isGM || (filedAs(id ?? "") !== undefined && !whyNotChoose(id ?? "", wanted, game.user));
  return {
    ...view,
    events: view.events.map((event) => ({ ...event, removable: may(event.id, false) })),
    takenOut: view.takenOut.filter(({ id }) => may(id, true)),
  };
}

/** Foundry's journal would show stored text, which is in one language. This draws the events for each reader. */
class ChronicleSheet extends SogliaMixin<SheetMembers<JournalEntry>>(foundry.applications.api.DocumentSheetV2) {
  static override DEFAULT_OPTIONS: object = {
    ...SHEET_OPTIONS,
    classes: ["soglia-chronicle"],
    position: { width: 640 },
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER,
    actions: clickHandlers<ChronicleSheet>({
      turn(chapter) {
        return this.turnTo(chapter);
      },
      write(id) {
        return writeOn(this.document, id);
      },
      showLast() {
        return showLast(this.document);
      },
      book: saveBook,
      takeOut: (id) => choose(id, false),
      putBack: (id) => choose(id, true),
    }),
  };

  static override PARTS = {
    tools: { template: templatePath("core/chronicle-tools") },
    chapters: { template: templatePath("core/chapters"), scrollable: [""] },
  };

  /** The id of the last chapter on show. While it is blank, the window follows play. */
  #until = "";

  /** It leaves the bar and the hotbar in view. */
  constructor(options: object) {
    super({ position: { top: underBar(), height: Math.min(720, innerHeight - 130) }, ...options });
  }

  override get title(): string {
    return t("Chronicle.name");
  }

  async turnTo(chapter: string): Promise<void> {
    this.#until = chapter;
    await this.render({ force: true });
    this.#scrollToLast();
  }

  #scrollToLast(): void {
    const last = this.element.querySelector<HTMLElement>(".s-chapter:last-child");
    if (last?.parentElement) last.parentElement.scrollTop = last.offsetTop;
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const all = chaptersAsPlayed();
    const end = all.findIndex(({ id }) => id === this.#until) + 1 || all.length;
    const start = Math.max(0, end - CHAPTERS_AT_ONCE);
    const views = all.slice(start, end).map(chapterView).map(withButtons);
    return {
      ...(await super._prepareContext(options)),
      chapters: views.filter((view) => hasSomethingToRead(view) || view.takenOut.length),
      earlier: all[start - 1]?.id,
      later: all.slice(end, end + CHAPTERS_AT_ONCE).at(-1)?.id,
    };
  }

  override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (options.isFirstRender) requestAnimationFrame(() => this.rendered && this.#scrollToLast());
  }

  override _onClose(options: object): void {
    super._onClose(options);
    this.#until = "";
  }
}

export class SogliaJournal extends JournalEntry {
  /** A GM who picks another sheet for the chronicle, such as to add a page with a picture, gets that one. */
  protected override _getSheetClass(): ReturnType<JournalEntry["_getSheetClass"]> {
    const isOurs = this.id === CHRONICLE_ID && !this.pack && !this.flags.core?.sheetClass;
    return isOurs ? asSheetClass(ChronicleSheet) : super._getSheetClass();
  }

  protected override _onUpdate(...args: Parameters<JournalEntry["_onUpdate"]>): void {
    super._onUpdate(...args);
    const chapter = foundry.utils.hasProperty(args[0], "flags.soglia.shown") && this.flags.soglia?.shown?.chapter;
    if (!chapter || !this.testUserPermission(game.user, "OBSERVER")) return;
    const sheet: unknown = this.sheet;
    if (sheet instanceof ChronicleSheet) void sheet.turnTo(chapter);
  }
}
