import { isShown } from "../../core/foundry/games.ts";
import { listHouseRules } from "./house-rules.ts";

/** What follows the world's choice of game: its look, and its page in Foundry's settings. */
export function followChosenGame(): void {
  document.body.classList.toggle("soglia-caos-only", isShown("caos") && !isShown("wulfach"));
  listHouseRules();
}
