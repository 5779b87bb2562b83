// The cards that one request posted, such as a group check. The first has the request's id as its own.

import { type ChatCard, trustedCard } from "../referee/cards/cards.ts";
import { displayOf } from "./display.ts";

/** By the id of the request, the ids of the cards after the first. */
const others = new Map<string, Set<string>>();

export function addToGroup(message: ChatMessage): void {
  const card = trustedCard(message);
  const request = card?.steps[0]?.id;
  if (card && request && request !== card.id) others.set(request, (others.get(request) ?? new Set()).add(card.id));
}

/** The cards that the stage shows as one view with this one, which is among them. */
export function groupOf(card: ChatCard): ChatCard[] {
  const request = card.steps[0]?.id ?? "";
  const ids = displayOf(card).stage?.group ? [request, ...(others.get(request) ?? [])] : [];
  const members = ids.flatMap((id) => trustedCard(game.messages.get(id)) ?? []);
  const seen = members.filter(({ kind, message }) => kind === card.kind && message.visible);
  return seen.some(({ id }) => id === card.id) ? seen : [card];
}
