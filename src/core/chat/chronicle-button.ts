import { notify, t } from "../foundry/i18n.ts";
import { type ChatCard, isTrusted } from "../referee/cards/cards.ts";
import { chooseForChronicle, whyNotChoose } from "../referee/chronicle/chronicle-commands.ts";
import { CHRONICLE_ID, eventsOn } from "../referee/chronicle/chronicle-pages.ts";
import { isInChronicle, publicStory } from "../referee/chronicle/chronicle.ts";

/** For the `core/chronicle-button` template. Null for a card that cannot go in the chronicle. */
export function chronicleButton(card: ChatCard): { kept: boolean; label: string; locked: boolean } | null {
  if (!isTrusted(card.message) || !publicStory(card)) return null;
  const kept = isInChronicle(card.id);
  const locked = whyNotChoose(card.id, !kept, game.user) !== null;
  if (locked) return kept ? { kept, locked, label: t("Chronicle.kept") } : null;
  return { kept, locked, label: t(kept ? "Chronicle.takeOut" : "Chronicle.add") };
}

/** `arg` says which way the button pointed, so that two people who click at once do not cancel out. */
export async function pressChronicleButton({ id }: ChatCard, arg: string): Promise<void> {
  await chooseForChronicle({ card: id, wanted: arg === "in" });
  notify("info", t(arg === "in" ? "Chronicle.added" : "Chronicle.takenOut"));
}

/** Calls back with each message whose button may have changed. */
export function watchChronicle(changed: (message: ChatMessage) => void): void {
  const tell = (cards: object): void => {
    for (const message of Object.keys(cards).flatMap((id) => game.messages.get(id) ?? [])) changed(message);
  };
  const onPage = (page: JournalEntryPage): void => tell(eventsOn(page));
  const onJournal = ({ id, pages }: JournalEntry): void => void (id === CHRONICLE_ID && pages.forEach(onPage));
  Hooks.on("createJournalEntry", onJournal);
  Hooks.on("deleteJournalEntry", onJournal);
  Hooks.on("createJournalEntryPage", onPage);
  Hooks.on("deleteJournalEntryPage", onPage);
  Hooks.on("updateJournalEntryPage", (_page, { flags }) => tell(flags?.soglia?.events ?? {}));
}
