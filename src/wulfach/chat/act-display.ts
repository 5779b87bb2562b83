import type { CardDisplay } from "../../core/chat/display.ts";
import { repaint } from "../../core/chat/paint.ts";
import { isNarration } from "../../core/referee/cards/move-table.ts";
import { actCard } from "../commands/act-card.ts";
import { ACT_MOVES } from "../data/act-moves.ts";
import { type Act, isPlacing } from "../rules/act.ts";
import type { ActMove } from "../rules/moves.ts";
import { actActions } from "./act-actions.ts";
import { actView } from "./act-view.ts";
import { whenDiceShow } from "./dice-so-nice.ts";
import { sceneView } from "./scene-view.ts";

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the only way to declare a hook
  namespace Hooks {
    interface HookConfig {
      "soglia.actFinished": (message: ChatMessage) => void;
    }
  }
}

export const actDisplay: CardDisplay<Act, ActMove> = {
  kind: actCard,
  template: "wulfach/act",
  // A blank back can be written after the act is over.
  watches: ({ state }) => state.phase !== "done" || state.fates.some((fate) => !isPlacing(fate) && !fate.contrappasso),
  view: actView,
  actions: actActions,
  stage: {
    template: "wulfach/scene",
    view: sceneView,
    showsTable: (_card, { type }) => type === "act" || type === "sacrifice",
    // The outcome is still to be narrated.
    lingers: () => 20_000,
  },
  onStep(card, step, local) {
    const { message, state } = card;
    if (step.type === "sacrifice") local.shownAt = performance.now();
    if (step.type === "act" || step.type === "rollExtra") {
      whenDiceShow(card, step.type === "act" ? "all" : "last", () => {
        if (step.type === "act") local.shownAt ??= performance.now();
        repaint(message);
      });
    }
    const isFinishing = !isNarration(ACT_MOVES, step.type) && step.type !== "abandon";
    if (state.phase === "done" && isFinishing) Hooks.callAll("soglia.actFinished", message);
  },
};
