import { moveOnMessage } from "../chat/move.ts";
import { t } from "../foundry/i18n.ts";
import type { ChatCard } from "../referee/cards/cards.ts";
import { askForm } from "./dialog.ts";

export function askAbandon(card: ChatCard): Promise<unknown> {
  const { kind, state } = card;
  const form = { text: kind.lossIfAbandoned?.(card), hint: t("Card.abandonHint"), confirm: t("Card.abandon") };
  return askForm(kind.game(state), t("Card.abandonTitle"), form, () =>
    moveOnMessage(card.message, { type: "abandon" }),
  );
}
