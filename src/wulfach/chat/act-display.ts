import type { CardDisplay } from "../../core/chat/display.ts";
import { repaint } from "../../core/chat/paint.ts";
import { isNarration } from "../../core/referee/move-table.ts";
import { actCard } from "../commands/act-card.ts";
import { ACT_MOVES } from "../data/act-moves.ts";
import { type Act, isPlacing } from "../rules/act.ts";
import type { ActMove } from "../rules/moves.ts";
import { actActions } from "./act-actions.ts";
import { actView } from "./act-view.ts";
import { whenDiceShow } from "./dice-so-nice.ts";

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
  onStep({ id, message, state }, step, local) {
    if (step.type === "act") {
      whenDiceShow(id, () => {
        local.shownAt = performance.now();
        repaint(message);
      });
    }
    if (state.phase === "done" && !isNarration(ACT_MOVES, step.type)) Hooks.callAll("soglia.actFinished", message);
  },
};
