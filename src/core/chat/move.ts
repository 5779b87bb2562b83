import * as v from "valibot";
import { sendDrafts } from "../forms/drafts.ts";
import { idInput, parseInput } from "../foundry/input.ts";
import type { ChatCard } from "../referee/cards/cards.ts";
import { type AnyMove, parseMove } from "../referee/cards/move-table.ts";
import { cardWith, moveInput, requestMove } from "../referee/moves.ts";
import { openForViewer } from "../referee/secrets/opening.ts";
import { cardsWithPendingMoves, revisionAnsweredBy } from "../referee/requests/pending-moves.ts";
import { onPendingChange } from "../referee/requests/pending.ts";
import { sealedMove } from "../referee/secrets/sealed-moves.ts";
import { localStateOf, rootsOf } from "./local.ts";
import { repaint } from "./paint.ts";

/** Makes a move on a card, and shows it as pending meanwhile. Buttons and macros both come through here. */
export async function moveOnMessage(message: { id: string | null }, wanted: AnyMove): Promise<ChatMessage> {
  const card = cardWith(parseInput(v.object({ id: idInput }), message).id);
  const { moves } = card.kind;
  const parsed = parseMove(moves, parseInput(moveInput, wanted));
  const move = card.sealed ? await sealedMove(card, parsed) : parsed;
  await requestMove({ card: card.id, move, answers: revisionAnsweredBy(card, parsed) });
  return openForViewer(card.message);
}

let showingPending: string[] = [];

onPendingChange(() => {
  const shown = showingPending;
  showingPending = cardsWithPendingMoves();
  for (const id of new Set([...shown, ...showingPending])) {
    const message = game.messages.get(id);
    if (message) repaint(message);
  }
});

/** For our own code, where the compiler can check the move against the card. */
export function makeMove<Move extends AnyMove>(
  card: ChatCard<object, Move>,
  move: NoInfer<Move>,
): Promise<ChatMessage> {
  return moveOnMessage(card.message, move);
}

/** Makes a move from what was typed on a card. Its fields are emptied at once, and filled again if it is refused. */
export function moveFromDrafts<Move extends AnyMove>(
  card: ChatCard<object, Move>,
  keys: string[],
  move: NoInfer<Move>,
): Promise<void> {
  const local = localStateOf(card.message);
  const sent = sendDrafts(
    local.drafts,
    keys,
    () => rootsOf(local),
    () => makeMove(card, move),
  );
  return sent.finally(() => repaint(card.message));
}
