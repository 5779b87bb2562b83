import * as v from "valibot";
import { id, parse, whole } from "../input.ts";
import { command } from "../referee/commands.ts";
import { refuse } from "../rules/refusal.ts";
import { isNarration, revision } from "../rules/steps.ts";
import { type AnyMove, type Card, cardOf } from "./card.ts";
import { localOf } from "./local.ts";
import { repaint } from "./paint.ts";
import { advance, messageWith } from "./record.ts";
import { undo } from "./undo.ts";

function cardWith(id: string): Card {
  return cardOf(messageWith(id)) ?? refuse("untrusted");
}

function parseMove({ kind }: Card, move: AnyMove): AnyMove {
  return move.type === "undo" ? { type: "undo" } : parse(kind.moves ?? v.never(), move);
}

const anyMove = v.looseObject({ type: v.string() });

const send = command("move", v.object({ card: id, answers: whole(0, 1e6), move: anyMove }), async (input, call) => {
  const card = cardWith(input.card);
  const move = parseMove(card, input.move);
  if (!isNarration(move.type) && input.answers !== revision(card.steps)) refuse("stale");
  const turn = move.type === "undo" ? undo(card, call.user) : await card.kind.play?.(card, move, call.user);
  await advance(call, card, move.type, turn ?? refuse("notNow"));
  return card.id;
});

/** Makes a move on a card. Buttons and macros both come through here. */
export async function move<Move extends AnyMove>(message: { id: string | null }, wanted: Move): Promise<ChatMessage> {
  const card = cardWith(parse(v.object({ id }), message).id);
  const parsed = parseMove(card, parse(anyMove, wanted));
  const { pending } = localOf(card.message);
  // A move made while earlier ones are on their way answers the card as those will leave it.
  const ahead = pending.filter(({ move }) => !isNarration(move.type)).map(({ answers }) => answers + 1);
  const request = { move: parsed, answers: Math.max(revision(card.steps), ...ahead) };
  pending.push(request);
  repaint(card.message);
  try {
    await send({ card: card.id, ...request });
    return card.message;
  } finally {
    pending.splice(pending.indexOf(request), 1);
    repaint(card.message);
  }
}
