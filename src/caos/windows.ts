// Caos City's sheets and dialogs. This is only ever imported on demand, which keeps them out of the start-up script.

import type { GameWindows } from "../core/games.ts";
import { deckActions, panelView, welcomeView } from "./apps/table-view.ts";
import { CHECKS } from "./checks.ts";
import { checkFromWords } from "./words.ts";

export { HeroScreen, NpcScreen } from "./apps/character-sheets.ts";
export { askJoker } from "./apps/dialogs.ts";
export { PowerScreen } from "./apps/power-sheet.ts";
export { DeckScreen } from "./apps/table-view.ts";

export const windows: GameWindows = {
  panel: panelView,
  welcome: welcomeView,
  begin: ({ addDaily }) => game.settings.set("soglia", "addDaily", Boolean(addDaily)),
  samples: ["heroes", "npcs"],
  actions: deckActions,
  changes: {},
  checks: CHECKS,
  runCommand: checkFromWords,
};
