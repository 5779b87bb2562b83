import type { GameWindows } from "../../core/apps/game-windows.ts";
import { checkFromWords } from "../commands/words.ts";
import { barView } from "./bar-view.ts";
import { DECK_ACTIONS } from "./deck-sheet.ts";
import { CAOS_DIAGNOSTICS } from "./diagnostics.ts";
import { panelView, welcomeView } from "./table-view.ts";

export const CAOS_WINDOWS: GameWindows = {
  bar: () => barView(),
  panel: panelView,
  welcome: welcomeView,
  begin: ({ addDaily }) => game.settings.set("soglia", "addDaily", Boolean(addDaily)),
  actions: DECK_ACTIONS,
  diagnostics: CAOS_DIAGNOSTICS,
  commands: [{ names: ["check", "prova"], link: "Check", run: checkFromWords }],
};
