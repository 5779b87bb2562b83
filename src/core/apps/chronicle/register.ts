import { watchChronicle } from "../../chat/chronicle-button.ts";
import { repaint } from "../../chat/paint.ts";
import { followWhispers } from "../../referee/chronicle/chronicle-commands.ts";
import { indexChronicle } from "../../referee/chronicle/chronicle-pages.ts";
import { dateNewCards } from "../../referee/chronicle/chronicle.ts";
import { SogliaJournal } from "./window.ts";

export function registerChronicle(): void {
  CONFIG.JournalEntry.documentClass = SogliaJournal;
  dateNewCards();
  followWhispers();
  indexChronicle();
  watchChronicle(repaint);
}
