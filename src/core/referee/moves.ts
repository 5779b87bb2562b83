import * as v from "valibot";
import { idInput, wholeInput } from "../foundry/input.ts";
import { requireGM } from "../foundry/people.ts";
import { refuse } from "../rules/refusal.ts";
import type { Played } from "../rules/steps.ts";
import type { Call } from "./call.ts";
import {
  type ChatCard,
  isAbandoned,
  isTrusted,
  isUnfinished,
  type PlayedWithRolls,
  revisionOf,
  trustedCard,
} from "./cards/cards.ts";
import { command } from "./commands.ts";
import { type AnyMove, isNarration, parseMove } from "./cards/move-table.ts";
import { advance } from "./steps/record.ts";
import { openedMove } from "./secrets/sealed-moves.ts";
import { momentFor, undo } from "./steps/undo.ts";
import { unveiled } from "./secrets/veil.ts";

/** Far more than any card reaches. */
const MAX_REVISION = 1e6;

export const moveInput = v.looseObject({ type: v.string() });

export function cardWith(id: string): ChatCard {
  return trustedCard(game.messages.get(id) ?? refuse("cardGone")) ?? refuse("untrusted");
}

export function canAbandon(card: ChatCard, user: User): boolean {
  return user.isGM && isTrusted(card.message) && isUnfinished(card);
}

function abandon(card: ChatCard, user: User): Played<object> {
  requireGM(user);
  if (!isUnfinished(card)) refuse("notNow");
  return { state: card.kind.abandon?.(card.state) ?? card.state };
}

async function play(card: ChatCard, move: AnyMove, call: Call): Promise<PlayedWithRolls<object>> {
  const { user } = call;
  if (isAbandoned(card)) refuse("abandoned");
  if (move.type === "abandon") return abandon(card, user);
  if (move.type === "undo") return undo(card, user);
  const played = (await card.kind.play?.(card, move, user, call)) ?? refuse("notNow");
  return { ...played, ...momentFor(card, move.type) };
}

/** `answers` is the revision of the card that the sender was looking at. */
export const moveRequest = v.object({
  card: idInput,
  answers: wholeInput({ min: 0, max: MAX_REVISION }),
  move: moveInput,
});

export const requestMove = command("move", moveRequest, async (input, call) => {
  const stored = cardWith(input.card);
  // A hidden card whose key is lost can still be abandoned.
  const card = await (input.move.type === "abandon" ? unveiled(stored).catch(() => stored) : unveiled(stored));
  const { moves } = card.kind;
  const move = parseMove(moves, await openedMove(card, input.move, call.user));
  if (!isNarration(moves, move.type) && input.answers !== revisionOf(card)) refuse("stale");
  await advance(call, card, move.type, await play(card, move, call));
  return card.id;
});
