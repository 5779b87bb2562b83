import { t } from "../foundry/i18n.ts";
import { inert, render } from "../foundry/templates.ts";
import type { ChatCard } from "./cards.ts";

export const CHRONICLE_ID = "SogliaChronicle0";

/**
 * Keeps one journal page for each card that has something to tell, under the card's id. The page is written again
 * only when the card's story changes, so a GM's own edits stay.
 */
export async function writeChronicle(card: ChatCard): Promise<void> {
  const entry = card.message.whisper.length ? null : card.kind.chronicle?.(card);
  const journal = game.journal.get(CHRONICLE_ID);
  const page = journal?.pages.get(card.id);
  if (!entry) return void (await page?.delete());

  const step = card.steps.at(-1)?.n ?? 0;
  const told = JSON.stringify(entry);
  const written = page?.getFlag("soglia", "chronicle");
  if (written && (written.step >= step || written.told === told)) return;
  const data = {
    name: entry.title,
    text: { content: inert(render("core/chronicle", entry)) },
    flags: { soglia: { chronicle: { step, told } } },
  };
  if (page) return void (await page.update(data));

  const sort = Math.max(0, ...(journal?.pages.map((page) => page.sort) ?? [])) + CONST.SORT_INTEGER_DENSITY;
  const pages = [{ ...data, _id: card.id, type: "text" as const, sort }];
  if (journal) return void (await journal.createEmbeddedDocuments("JournalEntryPage", pages, { keepId: true }));
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  await JournalEntry.implementation.create(
    { _id: CHRONICLE_ID, name: t("Chronicle.name"), ownership, pages },
    { keepId: true, keepEmbeddedIds: true },
  );
}
