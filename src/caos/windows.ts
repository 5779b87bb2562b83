// Caos City's sheets and dialogs. This is only ever imported on demand, which keeps them out of the start-up script.

import type { GameWindows } from "../core/foundry/games.ts";
import { CAOS_DIAGNOSTICS } from "./apps/diagnostics.ts";
import { deckActions, panelView, welcomeView } from "./apps/table-view.ts";
import { checkFromWords } from "./commands/words.ts";

export { HeroScreen, NpcScreen } from "./apps/character-sheets.ts";
export { PowerScreen } from "./apps/power-sheet.ts";
export { DeckScreen } from "./apps/table-view.ts";

export const windows: GameWindows = {
  panel: panelView,
  welcome: welcomeView,
  begin: ({ addDaily }) => game.settings.set("soglia", "addDaily", Boolean(addDaily)),
  samples: ["heroes", "npcs"],
  actions: deckActions,
  changes: {},
  checks: CAOS_DIAGNOSTICS,
  runCommand: checkFromWords,
};
