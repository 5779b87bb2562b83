import type { Card, CardKind } from "../../core/chat/card.ts";
import type { Local } from "../../core/chat/local.ts";
import { EVERYONE } from "../../core/chat/record.ts";
import { notify, t } from "../../core/i18n.ts";
import { actorAt, gms, idsOf, keepersOf } from "../../core/people.ts";
import { refuse } from "../../core/rules/refusal.ts";
import { isNarration, standing, type Step } from "../../core/rules/steps.ts";
import { spotlight } from "../apps/spotlight.ts";
import { DECK_UUID, deckDocument, random } from "../deck/state.ts";
import { type Check, isBlind, isHidden } from "../rules/check.ts";
import { type Draw, eventOf } from "../rules/draw.ts";
import { type Move, play, rewind } from "../rules/moves.ts";
import { checkActions } from "./check-actions.ts";
import { checkMoves, checkSchema } from "./check-schema.ts";
import { checkEntry, checkSummary, drawsOf, nameOf } from "./check-text.ts";
import { checkView } from "./check-view.ts";
import { sceneOf, seatOf } from "./seats.ts";

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the only way to declare a hook
  namespace Hooks {
    interface HookConfig {
      "soglia.checkFinished": (message: ChatMessage) => void;
    }
  }
}

function waiting({ state: check }: Card<Check>): { users: User[]; task: string } | null {
  const { phase, threshold, attack } = check;
  const defending = phase === "done" && attack && attack.stage !== "aim" && attack.stage !== "settled";
  const actor = defending ? actorAt(attack.target) : phase !== "done" && actorAt(check.actor);
  if (!actor) return null;
  const task = defending ? attack.stage : phase === "wild" ? "wild" : threshold === null ? "threshold" : "draw";
  const forGM = task === "threshold" || (task === "wild" && isBlind(check));
  return {
    users: forGM ? gms() : keepersOf(actor),
    task: t(`Waiting.${task}`, { name: nameOf(defending ? attack : check) }),
  };
}

/** C4, C5: the spotlight is for everyone, a twist for the GMs, and a rescue for a player. */
function announceEvent(draw: Draw): void {
  const event = eventOf(draw);
  const keepers = keepersOf(actorAt(draw.actor));
  const mine = event === "twist" ? game.user.isGM : draw.hero ? keepers.includes(game.user) : !game.user.isGM;
  if (event === "epic") void spotlight(nameOf(draw), keepers);
  else if (event && mine) notify("info", t(`Event.${event}.yours`));
}

const finished = new WeakSet<Local>();

function onStep(card: Card<Check>, { type, effects = [] }: Step, local: Local): void {
  const { state: check, message } = card;
  if (!message.isContentVisible || isNarration(type)) return;
  const draws = drawsOf(check);
  // A card kept through an undo has had its moment.
  const turned = effects.some(({ target }) => target === DECK_UUID) ? draws.slice(-1) : [];
  (type === "reveal" ? draws : turned).forEach(announceEvent);
  if (check.success === null || waiting(card)) finished.delete(local);
  else if (!finished.has(local)) {
    finished.add(local);
    Hooks.callAll("soglia.checkFinished", message);
  }
}

export const checkCard: CardKind<Check, Move> = {
  type: "check",
  template: "caos/check",
  schema: checkSchema,
  game: () => "caos",
  summary: checkSummary,
  audience(check, requester) {
    if (!isHidden(check)) return EVERYONE;
    return { whisper: check.mode === "self" ? [requester] : idsOf(gms()), blind: isBlind(check) };
  },
  moves: checkMoves,
  play(card, move, user) {
    if ((move.type === "draw" || move.type === "defend") && !deckDocument()) refuse("deckMissing");
    return play(card.state, move, seatOf(card, user), sceneOf(card), random);
  },
  rewind: (card, step) => rewind(card.state, step, sceneOf(card)),
  // A check that an undo has reopened keeps its card, and can go no further back.
  hasUndo: ({ state, steps }) => state.phase !== "waiting" || (!state.card && standing(steps).length > 1),
  waiting,
  view: checkView,
  actions: checkActions,
  chronicle: ({ state }) => checkEntry(state),
  onStep,
};
