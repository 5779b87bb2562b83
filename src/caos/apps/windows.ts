import type { GameWindows } from "../../core/apps/game-windows.ts";
import { readDeck } from "../data/deck.ts";
import { saveHouseRules } from "../data/settings.ts";
import { tableNamed } from "../rules/house-rules.ts";
import { barView } from "./bar-view.ts";
import { CHECK_COMMANDS } from "./check-commands.ts";
import { dayButton } from "./day-dialogs.ts";
import { DECK_ACTIONS } from "./deck-sheet.ts";
import { CAOS_DIAGNOSTICS } from "./diagnostics.ts";
import { welcomeView } from "./house-rules-view.ts";
import { TABLE_ACTIONS } from "./table-actions.ts";
import { panelView } from "./table-view.ts";

export const CAOS_WINDOWS: GameWindows = {
  bar: () => {
    const deck = readDeck();
    return { ...barView(deck), dayButton: dayButton(deck) };
  },
  panel: panelView,
  welcome: welcomeView,
  begin: ({ table }) => saveHouseRules(tableNamed(table)),
  actions: { ...DECK_ACTIONS, ...TABLE_ACTIONS },
  diagnostics: CAOS_DIAGNOSTICS,
  commands: CHECK_COMMANDS,
};
