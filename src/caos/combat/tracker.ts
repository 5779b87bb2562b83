import { render } from "../../core/apps/templates.ts";
import { attempt } from "../../core/i18n.ts";
import { faceOf } from "../deck/faces.ts";
import { isJoker } from "../rules/cards.ts";
import { drawnBy, pickJokerForInitiative } from "./initiative.ts";

/** Adds each combatant's card to their row. `data-combatant-id` is all of the tracker's markup that this needs. */
export function showCards(tracker: HTMLElement): void {
  for (const row of tracker.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const id = row.dataset.combatantId ?? "";
    const combat = game.combats.find(({ combatants }) => combatants.has(id));
    const combatant = combat?.combatants.get(id);
    row.querySelector(".soglia-initiative")?.remove();
    if (!combat || !combatant) continue;
    const { card, agi, total } = drawnBy(combatant);
    if (!card) continue;
    row.insertAdjacentHTML(
      "beforeend",
      render("caos/initiative", { face: faceOf(card), wild: isJoker(card) && combatant.isOwner }),
    );
    row.querySelector(".soglia-initiative button")?.addEventListener("click", (event) => {
      event.stopPropagation();
      const pick = (value: number): Promise<string> =>
        pickJokerForInitiative({ combat: combat.id, combatant: id, value });
      void attempt(async () => (await import("../windows.ts")).askJoker((total ?? 0) - agi, pick));
    });
  }
}
