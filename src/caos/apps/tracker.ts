import { isShown } from "../../core/foundry/games.ts";
import { notifyOnError } from "../../core/foundry/i18n.ts";
import { render } from "../../core/foundry/templates.ts";
import { askInitiativeJoker } from "../chat/joker-dialogs.ts";
import { drawInitiative, mayPickJoker } from "../commands/initiative.ts";
import { faceOf } from "../data/faces.ts";
import { askInitiative, mayGroupIn } from "./initiative-dialog.ts";
import { initiativeFace } from "./table-view.ts";

/** The sidebar's tracker, and any pop-out. */
const trackers = new Set<HTMLElement>();
/** Combatants whose card this tab has asked for. */
const dealing = new Set<string>();

function showAgain(): void {
  for (const tracker of trackers)
    if (tracker.isConnected) showCards(tracker);
    else trackers.delete(tracker);
}

/** Their cards lie face down until the referee answers, and a second click meanwhile asks for nothing. */
export async function dealTo(combat: string, ids: string[]): Promise<void> {
  const combatants = ids.filter((id) => !dealing.has(id));
  if (!combatants.length) return;
  for (const id of combatants) dealing.add(id);
  showAgain();
  await notifyOnError(() => drawInitiative({ combat, groups: combatants.map((id) => [id]) }));
  for (const id of combatants) dealing.delete(id);
  showAgain();
}

/** The tracker's own buttons deal a card each. */
function offerGroups(tracker: HTMLElement): void {
  tracker.querySelector(".soglia-groups")?.remove();
  const list = tracker.querySelector("[data-combatant-id]")?.parentElement;
  if (!list || !isShown("caos") || !mayGroupIn(game.combat)) return;
  list.insertAdjacentHTML("beforebegin", render("caos/group-button", {}));
  tracker.querySelector(".soglia-groups")?.addEventListener("click", () => void notifyOnError(askInitiative));
}

/** Adds each combatant's card to their row. `data-combatant-id` is all of the tracker's markup that this needs. */
export function showCards(tracker: HTMLElement): void {
  trackers.add(tracker);
  offerGroups(tracker);
  for (const row of tracker.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const id = row.dataset.combatantId ?? "";
    const combat = game.combats.find(({ combatants }) => combatants.has(id));
    const combatant = combat?.combatants.get(id);
    row.querySelector(".soglia-initiative")?.remove();
    if (!combat || !combatant) continue;
    const face = initiativeFace(combatant) ?? (dealing.has(id) && faceOf(null));
    if (!face) continue;
    row.insertAdjacentHTML("beforeend", render("caos/initiative", { face, wild: mayPickJoker(combatant) }));
    row.querySelector(".soglia-initiative button")?.addEventListener("click", (event) => {
      event.stopPropagation();
      void notifyOnError(() => askInitiativeJoker(combatant.uuid));
    });
  }
}
