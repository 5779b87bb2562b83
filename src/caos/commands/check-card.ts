import { t } from "../../core/foundry/i18n.ts";
import { actorAt, gms, idsOf, keepersOf, playersOf } from "../../core/foundry/people.ts";
import { type CardKind, type ChatCard, standingSteps, type Waiting } from "../../core/referee/cards.ts";
import { EVERYONE } from "../../core/referee/record.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { CHECK_MOVES } from "../data/check-moves.ts";
import { checkSchema } from "../data/check-schema.ts";
import { deckDocument, random } from "../data/deck.ts";
import { type Check, hasThreshold, isBlind, isHidden } from "../rules/check.ts";
import { OPEN_MOVES, standIn } from "../rules/hidden.ts";
import { type CheckMove, play, rewind, type UndoableCheckStep } from "../rules/moves.ts";
import { checkEntry, checkSummary, nameOf } from "./check-text.ts";
import { openFaceDown } from "./face-down.ts";
import { contextOf, seatOf } from "./seats.ts";

export type CheckCard = ChatCard<Check, CheckMove>;

function waiting({ state: check }: CheckCard): Waiting | null {
  const { phase, attack } = check;
  const defending = phase === "done" && attack && attack.stage !== "aim" && attack.stage !== "settled";
  const actor = defending ? actorAt(attack.target) : phase !== "done" && actorAt(check.actor);
  if (!actor) return null;
  const task = defending ? attack.stage : phase === "wild" ? "wild" : hasThreshold(check) ? "draw" : "threshold";
  const forGM = task === "threshold" || (task === "wild" && isBlind(check));
  return {
    users: forGM ? gms() : keepersOf(actor),
    task: t(`Waiting.${task}`, { name: nameOf(defending ? attack : check) }),
  };
}

/** Whoever was asked to draw or has been hit goes on seeing the card, face down. */
function concerns({ state: { actor, attack }, steps }: CheckCard): User[] {
  const asked = steps.some(({ type }) => type === "draw") ? playersOf(actorAt(actor)) : [];
  return attack && attack.stage !== "aim" ? [...asked, ...playersOf(actorAt(attack.target))] : asked;
}

export const checkCard: CardKind<Check, CheckMove> = {
  type: "check",
  schema: checkSchema,
  game: () => "caos",
  summary: checkSummary,
  audience(check, requester) {
    if (!isHidden(check)) return EVERYONE;
    return { whisper: check.mode === "self" ? [requester] : idsOf(gms()), blind: isBlind(check) };
  },
  secrecy: { standIn, openMoves: OPEN_MOVES, concerns },
  moves: CHECK_MOVES,
  async play(card, move, user, call) {
    if ((move.type === "draw" || move.type === "defend") && !deckDocument()) refuse("deckMissing");
    await openFaceDown(call);
    return play(card.state, move, seatOf(card, user), contextOf(card), random);
  },
  rewind: (card, step: UndoableCheckStep) => rewind(card.state, step, contextOf(card)),
  // A check that an undo has reopened keeps its card, and can go no further back.
  hasUndo: (card) => card.state.phase !== "waiting" || (!card.state.card && standingSteps(card).length > 1),
  waiting,
  chronicle: ({ state }) => checkEntry(state),
};
