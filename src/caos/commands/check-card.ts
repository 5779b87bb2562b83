import { t } from "../../core/foundry/i18n.ts";
import { actorAt, gms, idsOf, keepersOf, playersOf } from "../../core/foundry/people.ts";
import { requireByHand } from "../../core/foundry/settings.ts";
import { type CardKind, type ChatCard, standingSteps, type Waiting } from "../../core/referee/cards/cards.ts";
import { EVERYONE } from "../../core/referee/steps/record.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { characterOf } from "../data/character.ts";
import { CHECK_MOVES } from "../data/check-moves.ts";
import { checkSchema } from "../data/check-schema.ts";
import { deckDocument, random } from "../data/deck.ts";
import { whyUnable } from "../rules/able.ts";
import { abandoned, type Attack, type Check, hasThreshold, isBlind, isHidden, isInPlay } from "../rules/check.ts";
import { mayOweReward, OPEN_MOVES, standIn } from "../rules/hidden.ts";
import { type CheckMove, play, rewind, type UndoableCheckStep } from "../rules/moves.ts";
import { checkTeller } from "./check-story.ts";
import { checkSummary, nameOf } from "./check-text.ts";
import { openFaceDown } from "./face-down.ts";
import { contextOf, seatOf } from "./seats.ts";

export type CheckCard = ChatCard<Check, CheckMove>;

function waiting({ state: check }: CheckCard): Waiting | null {
  const attack = check.phase === "done" ? check.attack : null;
  const actor = isInPlay(check) ? actorAt(attack?.target ?? check.actor) : null;
  const character = characterOf(actor);
  if (!character) return null;
  const isFallen = whyUnable(character, false) !== null;
  const task = attack ? taskOfTarget(attack, isFallen) : taskOfActor(check, isFallen);
  const forGM = task === "threshold" || task === "fallen" || (task === "wild" && isBlind(check));
  return { users: forGM ? gms() : keepersOf(actor), task: t(`Waiting.${task}`, { name: nameOf(attack ?? check) }) };
}

function taskOfActor(check: Check, isFallen: boolean): string {
  if (check.phase === "wild") return "wild";
  if (!hasThreshold(check)) return "threshold";
  return isFallen ? "fallen" : "draw";
}

function taskOfTarget({ stage }: Attack, isFallen: boolean): string {
  return stage === "defence" && isFallen ? "damage" : stage;
}

function lossIfAbandoned({ state: check }: CheckCard): string {
  if (!isInPlay(check)) return t("Check.abandoned.reward");
  if (check.phase !== "done" || !check.attack) return t("Check.abandoned.draw");
  return t("Check.abandoned.damage", { name: nameOf(check.attack) });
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
    if ("card" in move && move.card) requireByHand(user);
    await openFaceDown(call);
    return play(card.state, move, seatOf(card, user), contextOf(card), random);
  },
  rewind: (card, step: UndoableCheckStep) => rewind(card.state, step, contextOf(card)),
  // A check that an undo has reopened keeps its card, and can go no further back.
  hasUndo: (card) => card.state.phase !== "waiting" || (!card.state.card && standingSteps(card).length > 1),
  waiting,
  isUnfinished: (check) => isInPlay(check) || mayOweReward(check),
  abandon: abandoned,
  lossIfAbandoned,
  actor: (check) => check.actor,
  chronicle: checkTeller,
};
