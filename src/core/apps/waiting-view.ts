import type { WaitingCard } from "../chat/waiting.ts";

/** One line of the bar, the panel or the stage, which leads to a card that waits. */
export function waitingView({ card, users, task, mine }: WaitingCard) {
  return {
    id: card.id,
    game: card.kind.game(card.state),
    names: users.map(({ name }) => name).join(", "),
    task,
    mine,
    away: !users.some(({ active }) => active),
  };
}
