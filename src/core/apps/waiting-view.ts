import type { WaitingCard } from "../chat/waiting.ts";

/** One line of the bar, the panel or the stage, which leads to a card that waits. */
export function waitingView({ card, users, task, mine }: WaitingCard) {
  const present = users.filter(({ active }) => active);
  return {
    id: card.id,
    game: card.kind.game(card.state),
    names: (present.length ? present : users).map(({ name }) => name).join(", "),
    task,
    mine,
    away: !present.length,
  };
}
