// The moves that are on their way to a card, or wait for a referee.

import * as v from "valibot";
import { refuse } from "../../rules/refusal.ts";
import { type ChatCard, revisionOf, trustedCard } from "../cards/cards.ts";
import { type AnyMove, entryFor, isNarration } from "../cards/move-table.ts";
import { sitting } from "../election/sitting.ts";
import { moveRequest } from "../moves.ts";
import { isWaiting, pendingRequests } from "./pending.ts";
import { storedRequest } from "./stored-requests.ts";

export interface PendingMove {
  /** The id of its request. */
  id: string;
  move: AnyMove;
  answers: number;
  /** No referee has taken it, so it may be a long time coming. */
  waits: boolean;
  user: User;
}

function allPendingMoves(): (PendingMove & { card: string })[] {
  return pendingRequests().flatMap(({ id, command, input, user }) => {
    const parsed = command === "move" ? v.safeParse(moveRequest, input) : undefined;
    return parsed?.success
      ? [{ ...parsed.output, id, user, waits: sitting.isSilent || storedRequest(user, id) !== undefined }]
      : [];
  });
}

export function cardsWithPendingMoves(): string[] {
  return allPendingMoves().map(({ card }) => card);
}

/** Of other users' moves, only well-formed ones that can be repeated, such as a push or a line, on a public card. */
export function pendingMovesOn(message: ChatMessage): PendingMove[] {
  const onCard = allPendingMoves().filter(({ card }) => card === message.id);
  return onCard.flatMap((pending) => {
    if (pending.user === game.user) return [pending];
    const { type } = pending.move;
    const entry = entryFor(trustedCard(message)?.kind.moves ?? {}, type);
    const input = entry?.repeats && !message.whisper.length ? v.safeParse(entry.input, pending.move) : undefined;
    return input?.success ? [{ ...pending, move: { ...input.output, type } }] : [];
  });
}

/** A move made while earlier ones are on their way answers the card as those will leave it. */
export function revisionAnsweredBy(card: ChatCard, { type }: AnyMove): number {
  const { moves } = card.kind;
  const ahead = pendingMovesOn(card.message).filter(
    ({ user, move }) => user === game.user && !isNarration(moves, move.type),
  );
  // A second try of the same move joins the first. Anything else could wait for days on a guess.
  const isUnknown = ({ id, move }: PendingMove): boolean =>
    isWaiting(id) && move.type !== type && !entryFor(moves, move.type)?.repeats;
  if (!isNarration(moves, type) && ahead.some(isUnknown)) refuse("waitForResult");
  return Math.max(revisionOf(card), ...ahead.map(({ answers }) => answers + 1));
}
