// The chronicle as a book. Its templates and styles are in `press/`, which loads on first use.

import { t } from "../../foundry/i18n.ts";
import { chronicleJournal } from "../../referee/chronicle/chronicle-pages.ts";
import { refuse } from "../../rules/refusal.ts";
import { fold } from "../../rules/text.ts";
import { chapterView, type ChapterView, hasSomethingToRead } from "../chronicle/chapter-view.ts";
import { chapters } from "../chronicle/chapters.ts";
import { bookView } from "./book-view.ts";
import { loadPress } from "./load-press.ts";

/** Is told how much is done, from 0 to 1. */
type Progress = (share: number) => void;

/** The screen gets a frame this often while the chapters are set. */
const SLICE_MS = 50;

export async function bookHtml(progress: Progress = () => undefined): Promise<string> {
  if (chronicleJournal()?.testUserPermission(game.user, "OBSERVER") === false) refuse("chronicleClosed");
  const binding = new (await loadPress()).Binding();
  const all = chapters();
  const views: ChapterView[] = [];
  let since = performance.now();
  for (const [index, chapter] of all.entries()) {
    const view = chapterView(chapter);
    if (!hasSomethingToRead(view)) continue;
    views.push(view);
    await binding.setChapter(view);
    if (performance.now() - since < SLICE_MS) continue;
    progress((0.9 * index) / all.length);
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
  progress(0.9);
  return binding.bind(bookView(views));
}

export async function saveBook(): Promise<void> {
  const bar = ui.notifications.info(t("Book.binding"), { progress: true, console: false });
  try {
    const html = await bookHtml((pct) => bar.update({ pct }));
    const name = fold(`${game.world.title} ${t("Chronicle.name")}`).replaceAll(" ", "-");
    foundry.utils.saveDataToFile(html, "text/html", `${name}.html`);
  } finally {
    ui.notifications.remove(bar);
  }
}
