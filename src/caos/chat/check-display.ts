import type { CardDisplay } from "../../core/chat/display.ts";
import { groupOf } from "../../core/chat/groups.ts";
import { type LocalState, localStateOf, rootsOf } from "../../core/chat/local.ts";
import { makeMove } from "../../core/chat/move.ts";
import { dropDraft } from "../../core/forms/drafts.ts";
import { notify, t } from "../../core/foundry/i18n.ts";
import { actorAt, keepersOf } from "../../core/foundry/people.ts";
import { isNarration } from "../../core/referee/cards/move-table.ts";
import type { Step } from "../../core/rules/steps.ts";
import { checkCard, type CheckCard } from "../commands/check-card.ts";
import { drawsOf } from "../commands/check-text.ts";
import { CHECK_MOVES } from "../data/check-moves.ts";
import { DECK_UUID } from "../data/deck.ts";
import { type Check, isHidden } from "../rules/check.ts";
import { type Draw, eventOf } from "../rules/draw.ts";
import type { CheckMove } from "../rules/moves.ts";
import { checkActions } from "./check-actions.ts";
import { checkView } from "./check-view.ts";
import { EPIC_SECONDS, epicMomentOn, startEpicMoment } from "./epic-moment.ts";
import { groupView, sceneView } from "./scene-view.ts";

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the only way to declare a hook
  namespace Hooks {
    interface HookConfig {
      "soglia.checkFinished": (message: ChatMessage) => void;
    }
  }
}

/** C4, C5: an Epic Moment is for everyone, a twist for the GMs, and a rescue for a player. */
function announceEvent(draw: Draw, message: ChatMessage, local: LocalState): void {
  const event = eventOf(draw);
  const keepers = keepersOf(actorAt(draw.actor));
  const mine = event === "twist" ? game.user.isGM : draw.hero ? keepers.includes(game.user) : !game.user.isGM;
  if (event === "epic") startEpicMoment(draw, message, local);
  else if (event && mine) notify("info", t(`Event.${event}.yours`));
}

const finished = new WeakSet<LocalState>();

/** A bonus that someone else has just set takes the place of the one that this user was typing. */
function dropOvertakenBonus({ bonus, label, earlier }: Check, local: LocalState): void {
  const before = earlier.at(-1);
  if (before?.bonus === bonus && before.label === label) return;
  for (const key of ["bonus", "label"]) dropDraft(local.drafts, key, rootsOf(local));
}

function onStep(card: CheckCard, { type, user, effects = [] }: Step, local: LocalState): void {
  const { state: check, message } = card;
  if (type === "threshold" && user !== game.user.id) dropOvertakenBonus(check, local);
  if (type === "damage" && local.drafts.extra?.trim()) notify("warn", t("Attack.extraTooLate"));
  if (!message.isContentVisible || card.veiled || isNarration(CHECK_MOVES, type)) return;
  const draws = drawsOf(check);
  // A card kept through an undo has had its moment.
  const turned = effects.some(({ target }) => target === DECK_UUID) ? draws.slice(-1) : [];
  for (const draw of type === "reveal" ? draws : turned) announceEvent(draw, message, local);
  if (check.success === null || card.kind.waiting?.(card)) finished.delete(local);
  else if (!finished.has(local)) {
    finished.add(local);
    Hooks.callAll("soglia.checkFinished", message);
  }
}

const LINGER_MS = 12_000;

/** The table watches each attack, each Epic Moment, and the checks that a GM asks of several heroes. */
function showsTable(card: CheckCard, { type }: Step): boolean {
  if (epicMomentOn(localStateOf(card.message))) return !isNarration(CHECK_MOVES, type);
  if (card.state.attack) return type === "check" || type === "draw";
  return type === "check" && groupOf(card).length > 1;
}

export const checkDisplay: CardDisplay<Check, CheckMove> = {
  kind: checkCard,
  template: "caos/check",
  view: checkView,
  stage: {
    template: "caos/check-scene",
    view: sceneView,
    showsTable,
    lingers: ({ message }) => (epicMomentOn(localStateOf(message)) ? EPIC_SECONDS * 1000 : LINGER_MS),
    group: { template: "caos/check-group", view: groupView },
  },
  actions: checkActions,
  onStep,
  // A blind check has rewards that wait for the reveal.
  onWhisperCleared: (card) => isHidden(card.state) && makeMove(card, { type: "reveal" }),
};
