import { openCards } from "../referee/cards/card-index.ts";
import type { ChatCard, Waiting } from "../referee/cards/cards.ts";

export interface WaitingCard extends Waiting {
  card: ChatCard;
  mine: boolean;
}

/** The cards that wait for someone, as far as this user may know: their own first, and then the oldest. */
export function waitingCards(): WaitingCard[] {
  const cards = openCards().flatMap((card) => {
    const waiting = card.kind.waiting?.(card);
    const mine = waiting?.users.includes(game.user) ?? false;
    // What a hidden card waits for can give its draw away.
    return waiting && (mine || card.message.isContentVisible) ? [{ ...waiting, card, mine }] : [];
  });
  return cards.sort((a, b) => Number(b.mine) - Number(a.mine));
}
