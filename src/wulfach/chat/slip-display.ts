import type { CardDisplay } from "../../core/chat/display.ts";
import { type ShownSlip, slipCard } from "../commands/slip-card.ts";
import { slipFace } from "./slip-face-view.ts";

export const slipDisplay: CardDisplay<ShownSlip> = {
  kind: slipCard,
  template: "wulfach/shown-slip",
  view: ({ state }) => ({ ...slipFace(state, state.goal), owner: state.owner }),
};
