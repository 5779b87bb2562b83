import { plural, t } from "../../core/foundry/i18n.ts";
import { actorAt } from "../../core/foundry/people.ts";
import { requireByHand } from "../../core/foundry/settings.ts";
import { openCardsOf } from "../../core/referee/cards/card-index.ts";
import type { CardKind, ChatCard, PlayedWithRolls } from "../../core/referee/cards/cards.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { ACT_MOVES } from "../data/act-moves.ts";
import { actSchema } from "../data/act-schema.ts";
import { facesOf, rollerFor, rollPool } from "../data/dice.ts";
import { ruleSettings } from "../data/settings.ts";
import { abandoned, type Act } from "../rules/act.ts";
import { type ActMove, play, rewind, type UndoableActStep, whyNot } from "../rules/moves.ts";
import { requireFaces } from "../rules/real-dice.ts";
import { slipToSacrifice } from "../rules/sacrifice.ts";
import { actTeller } from "./act-story.ts";
import { actSummary } from "./act-text.ts";
import { openBack } from "./contrappasso.ts";
import { actingIn, contextOf, holderOf, opponentsOf, seatOf } from "./seats.ts";

export type ActCard = ChatCard<Act, ActMove>;

/** In format 1 a message's rolls are the d20s, the pool, and then each extra die, which does not name its place. */
const OPENING_ROLLS = 2;

export function openActs(): ActCard[] {
  return openCardsOf(actCard);
}

/** W3: a character has one at a time. */
export function openActOf(actor: string, open = openActs()): ActCard | undefined {
  return open.find(({ state }) => state.actor === actor);
}

/** An extra die that Soglia rolled and a GM undid comes back with the same face. */
function undoneFace({ state: act, message }: ActCard): number | undefined {
  const placeOf = (roll: Roll, index: number): unknown =>
    (roll.options as { die?: number }).die ?? act.pool + index - OPENING_ROLLS;
  const roll = message.rolls.find((roll, index) => placeOf(roll, index) === act.dice.length);
  return roll && facesOf(roll)[0];
}

/** W15: the face of the next extra die, and the roll that gave it if it is new. */
async function extraDie(card: ActCard, user: User, real?: number): Promise<{ die?: number; rolls?: Roll[] }> {
  const undone = undoneFace(card);
  if (real !== undefined) {
    requireByHand(user);
    requireFaces([real], { sides: 6, wanted: 1 });
    return undone === undefined || undone === real ? { die: real } : refuse("dieKept", { face: undone });
  }
  if (undone !== undefined) return { die: undone };
  const roll = await rollPool(1, rollerFor(actingIn(card), user), { die: card.state.dice.length });
  return { die: facesOf(roll)[0], rolls: [roll] };
}

async function playAct(card: ActCard, move: ActMove, user: User): Promise<PlayedWithRolls<Act>> {
  const act = { ...card.state, opponent: holderOf(card.state) };
  const seat = seatOf(card, user);
  // Nothing is rolled or unsealed for a move that is not open.
  const closed = whyNot(act, move.type, seat, contextOf(act));
  if (closed) refuse(closed);
  if (move.type === "sacrifice") {
    const slip = slipToSacrifice(contextOf(act).villager ?? refuse("actorGone"), move.innocence);
    const back = await openBack(slip.uuid);
    return play(act, move, seat, contextOf(act), { contrappasso: back });
  }
  if (move.type !== "rollExtra") return play(act, move, seat, contextOf(act));
  const { die, rolls } = await extraDie(card, user, move.face);
  const byHand = act.byHand || move.face !== undefined;
  return { ...play({ ...act, byHand }, move, seat, contextOf(act), { die }), ...(rolls && { rolls }) };
}

export const actCard: CardKind<Act, ActMove> = {
  type: "act",
  schema: actSchema,
  game: () => "wulfach",
  summary: actSummary,
  moves: ACT_MOVES,
  play: playAct,
  rewind: ({ id, state }, step: UndoableActStep) =>
    rewind(state, step, contextOf(state), (openActOf(state.actor)?.id ?? id) !== id),
  detailOf: (act, move) => (move.type === "push" ? act.dice[move.die]?.value.toString() : undefined),
  actor: ({ actor }) => actor,
  isUnfinished: ({ phase }) => phase !== "done",
  abandon: abandoned,
  lossIfAbandoned: ({ state }) =>
    state.phase === "placing" ? plural("Act.abandonTokens", state.award) : t("Act.abandonClimb"),
  waiting(card) {
    const { phase, turn, name, actor, dice } = card.state;
    if (phase === "done" || !actorAt(actor)) return null;
    const opposing = phase === "climbing" && turn === "opponent" && ruleSettings().waitForTurn;
    const isShort = phase === "climbing" && dice.every(({ pushed }) => pushed);
    return {
      users: opposing ? opponentsOf(card.state) : actingIn(card),
      task: t(`Waiting.${opposing ? "oppose" : isShort ? "short" : phase}`, { name }),
    };
  },
  chronicle: actTeller,
};
