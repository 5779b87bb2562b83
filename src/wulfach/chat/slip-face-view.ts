import { plural, t } from "../../core/foundry/i18n.ts";
import { isFlipped, type Slip } from "../rules/villager.ts";
import { tokenTrack } from "./token-track-view.ts";

/** What anyone at the table can see of a slip. One that is consolidated stays full if the table raises the goal. */
export function slipFace(slip: Omit<Slip, "id" | "uuid">, goal: number) {
  const { name, state, tokens, dice, contrappasso } = slip;
  const flipped = isFlipped(slip);
  return {
    name,
    state,
    stateLabel: t(`SlipState.${state}`),
    flipped,
    back: flipped && contrappasso,
    track: !flipped && tokenTrack(tokens, state === "consolidated" ? tokens : goal),
    dice: state === "fading" && plural("Slip.diceLeft", dice),
  };
}
