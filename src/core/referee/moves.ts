import * as v from "valibot";
import { idInput, wholeInput } from "../foundry/input.ts";
import { refuse } from "../rules/refusal.ts";
import { type ChatCard, revisionOf, trustedCard } from "./cards.ts";
import { command } from "./commands.ts";
import { isNarration, parseMove } from "./move-table.ts";
import { advance, messageWith } from "./record.ts";
import { undo } from "./undo.ts";

/** Far more than any card reaches. */
const MAX_REVISION = 1e6;

export const moveInput = v.looseObject({ type: v.string() });

export function cardWith(id: string): ChatCard {
  return trustedCard(messageWith(id)) ?? refuse("untrusted");
}

/** `answers` is the revision of the card that the sender was looking at. */
export const requestMove = command(
  "move",
  v.object({ card: idInput, answers: wholeInput({ min: 0, max: MAX_REVISION }), move: moveInput }),
  async (input, call) => {
    const card = cardWith(input.card);
    const { moves } = card.kind;
    const move = parseMove(moves, input.move);
    if (!isNarration(moves, move.type) && input.answers !== revisionOf(card)) refuse("stale");
    const played = move.type === "undo" ? undo(card, call.user) : await card.kind.play?.(card, move, call.user);
    await advance(call, card, move.type, played ?? refuse("notNow"));
    return card.id;
  },
);
