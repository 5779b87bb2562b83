import { type Card, type CardKind, cardsOf, type Turn } from "../../core/chat/card.ts";
import { repaint } from "../../core/chat/paint.ts";
import { t } from "../../core/i18n.ts";
import { actorAt } from "../../core/people.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { isNarration } from "../../core/rules/steps.ts";
import { openBack } from "../contrappasso.ts";
import { ruleSettings } from "../data/settings.ts";
import { type Act, isPlacing } from "../rules/act.ts";
import { type Move, play, rewind, whyNot } from "../rules/moves.ts";
import { slipToSacrifice } from "../rules/sacrifice.ts";
import { actActions } from "./act-actions.ts";
import { actMoves, actSchema } from "./act-schema.ts";
import { actEntry, actSummary } from "./act-text.ts";
import { actView } from "./act-view.ts";
import { facesOf, rollPool, whenDiceShow } from "./dice.ts";
import { actingIn, opponentsOf, sceneOf, seatOf } from "./seats.ts";

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the only way to declare a hook
  namespace Hooks {
    interface HookConfig {
      "soglia.actFinished": (message: ChatMessage) => void;
    }
  }
}

/** A message's rolls are the d20s, the pool, and then each extra die. */
const OPENING_ROLLS = 2;

export function openActs(): Card<Act>[] {
  return cardsOf(actCard).filter(({ state }) => state.phase !== "done");
}

/** W3: a character has one at a time. */
export function openActOf(actor: string, open = openActs()): Card<Act> | undefined {
  return open.find(({ state }) => state.actor === actor);
}

async function playAct(card: Card<Act>, move: Move, user: User): Promise<Turn<Act>> {
  const { state: act, message } = card;
  const seat = seatOf(card, user);
  // Nothing is rolled or unsealed for a move that is not open.
  const closed = whyNot(act, move.type, seat, sceneOf(act));
  if (closed) refuse(closed);
  if (move.type === "sacrifice") {
    const slip = slipToSacrifice(sceneOf(act).villager ?? refuse("actorGone"), move.innocence);
    const back = await openBack(slip.uuid);
    return play(act, move, seat, sceneOf(act), { contrappasso: back });
  }
  if (move.type !== "rollExtra") return play(act, move, seat, sceneOf(act));
  // An extra die that was undone comes back with the same face.
  const undone = message.rolls[OPENING_ROLLS + act.dice.length - act.pool];
  const roll = undone ?? (await rollPool(1));
  return { ...play(act, move, seat, sceneOf(act), { die: facesOf(roll)[0] }), ...(!undone && { rolls: [roll] }) };
}

export const actCard: CardKind<Act, Move> = {
  type: "act",
  template: "wulfach/act",
  schema: actSchema,
  game: () => "wulfach",
  summary: actSummary,
  moves: actMoves,
  play: playAct,
  rewind: ({ id, state }, step) => rewind(state, step, sceneOf(state), (openActOf(state.actor)?.id ?? id) !== id),
  playerUndo: ["push", "place"],
  waiting(card) {
    const { phase, turn, name, actor } = card.state;
    if (phase === "done" || !actorAt(actor)) return null;
    const opposing = phase === "climbing" && turn === "opponent" && ruleSettings().waitForTurn;
    return {
      users: opposing ? opponentsOf(card.state) : actingIn(card),
      task: t(`Waiting.${opposing ? "oppose" : phase}`, { name }),
    };
  },
  // A blank back can be written after the act is over.
  watches: ({ state }) => state.phase !== "done" || state.fates.some((fate) => !isPlacing(fate) && !fate.contrappasso),
  view: actView,
  actions: actActions,
  chronicle: ({ state }) => actEntry(state),
  onStep({ id, message, state }, step, local) {
    if (step.type === "act") {
      whenDiceShow(id, () => {
        local.shownAt = performance.now();
        repaint(message);
      });
    }
    if (state.phase === "done" && !isNarration(step.type)) Hooks.callAll("soglia.actFinished", message);
  },
};
