// An unfinished card holds tokens or damage that exist nowhere else, so only Abandon ends it.

import { notify, t } from "../../foundry/i18n.ts";
import { isRestoring } from "./card-copies.ts";
import { newestStep, openCards } from "../cards/card-index.ts";
import { isUnfinished, trustedCard } from "../cards/cards.ts";
import { hasLanded } from "../steps/ledger.ts";

/** Clearing the log vetoes many cards at once, and one word is enough. */
const TELL_EVERY_MS = 1000;
let toldAt = 0;

/** The id of the card whose last step has not reached all its targets, if there is one. */
function owingCard(): string | undefined {
  const newest = newestStep();
  return newest && !newest.deleted && !hasLanded(newest) ? newest.card : undefined;
}

/** Deleting a card is how a GM gives up on effects that the server refuses. It is then posted again. */
export function vetoesDeletion(message: ChatMessage, options: object): boolean {
  const card = trustedCard(message);
  if (!card || !isUnfinished(card) || isRestoring(options) || card.id === owingCard()) return false;
  if (Date.now() - toldAt > TELL_EVERY_MS) notify("info", t("Referee.cardsKept"));
  toldAt = Date.now();
  return true;
}

/** Clearing the log passes over every veto, so the messages that may go are named instead. */
export function spareUnfinished(operation: { deleteAll: boolean; ids: string[] }): void {
  const kept = new Set([
    ...openCards()
      .filter(isUnfinished)
      .map(({ id }) => id),
    ...[owingCard() ?? []].flat(),
  ]);
  if (!operation.deleteAll || !kept.size) return;
  operation.deleteAll = false;
  operation.ids = [...game.messages.keys()].filter((id) => !kept.has(id));
}
