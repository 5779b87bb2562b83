// Wulfach's sheets and dialogs. This is only ever imported on demand, which keeps them out of the start-up script.

import type { GameWindows } from "../core/games.ts";
import { askCall, askConflict, askForContrappasso, askIntents } from "./apps/dialogs.ts";
import { panelView, roleView } from "./apps/table-view.ts";
import { CHECKS } from "./checks.ts";
import { assignRole, turnBlock } from "./commands.ts";
import { table } from "./data/settings.ts";
import { type Role, ROLES } from "./rules/table.ts";
import { actFromWords } from "./words.ts";

export { askForContrappasso, askSacrifice } from "./apps/dialogs.ts";
export { InnocenceScreen } from "./apps/innocence-sheet.ts";
export { VillagerScreen } from "./apps/villager-sheet.ts";

export const windows: GameWindows = {
  panel: panelView,
  welcome: () => ({ gm: true, roles: ROLES.map((role) => roleView(role, table()[role] || game.user.id)) }),
  begin: (answers) => Promise.all(ROLES.map((role) => assignRole({ role, user: answers[`role:${role}`] ?? "" }))),
  samples: ["villagers"],
  actions: {
    turnBlock: () => turnBlock({ from: table().block }),
    call: askCall,
    conflict: askConflict,
    intents: askIntents,
    write: askForContrappasso,
  },
  changes: { role: (user, role) => assignRole({ role: role as Role, user: String(user) }) },
  checks: CHECKS,
  runCommand: actFromWords,
};
