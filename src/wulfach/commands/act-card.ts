import { t } from "../../core/foundry/i18n.ts";
import { actorAt } from "../../core/foundry/people.ts";
import { type CardKind, cardsOf, type ChatCard, type PlayedWithRolls } from "../../core/referee/cards.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { ACT_MOVES } from "../data/act-moves.ts";
import { actSchema } from "../data/act-schema.ts";
import { facesOf, rollPool } from "../data/dice.ts";
import { ruleSettings } from "../data/settings.ts";
import type { Act } from "../rules/act.ts";
import { type ActMove, play, rewind, type UndoableActStep, whyNot } from "../rules/moves.ts";
import { slipToSacrifice } from "../rules/sacrifice.ts";
import { actEntry, actSummary } from "./act-text.ts";
import { openBack } from "./contrappasso.ts";
import { actingIn, contextOf, opponentsOf, seatOf } from "./seats.ts";

export type ActCard = ChatCard<Act, ActMove>;

/** A message's rolls are the d20s, the pool, and then each extra die. */
const OPENING_ROLLS = 2;

export function openActs(): ActCard[] {
  return cardsOf(actCard).filter(({ state }) => state.phase !== "done");
}

/** W3: a character has one at a time. */
export function openActOf(actor: string, open = openActs()): ActCard | undefined {
  return open.find(({ state }) => state.actor === actor);
}

async function playAct(card: ActCard, move: ActMove, user: User): Promise<PlayedWithRolls<Act>> {
  const { state: act, message } = card;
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
  // An extra die that was undone comes back with the same face.
  const undone = message.rolls[OPENING_ROLLS + act.dice.length - act.pool];
  const roll = undone ?? (await rollPool(1));
  return { ...play(act, move, seat, contextOf(act), { die: facesOf(roll)[0] }), ...(!undone && { rolls: [roll] }) };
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
  waiting(card) {
    const { phase, turn, name, actor } = card.state;
    if (phase === "done" || !actorAt(actor)) return null;
    const opposing = phase === "climbing" && turn === "opponent" && ruleSettings().waitForTurn;
    return {
      users: opposing ? opponentsOf(card.state) : actingIn(card),
      task: t(`Waiting.${opposing ? "oppose" : phase}`, { name }),
    };
  },
  chronicle: ({ state }) => actEntry(state),
};
