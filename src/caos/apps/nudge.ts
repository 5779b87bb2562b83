import { isShown } from "../../core/foundry/games.ts";
import { t } from "../../core/foundry/i18n.ts";
import { NUDGE_ROUND } from "../rules/initiative.ts";

/** C24: what the GM is told in a fight that drags on. */
export function nudgeFor(combat: Combat | null | undefined): string {
  const due = combat && combat.round >= NUDGE_ROUND && game.user.isGM && isShown("caos");
  return due ? t("Combat.nudge", { round: combat.round }) : "";
}
