// Wulfach's sheets and dialogs. This is only ever imported on demand, which keeps them out of the start-up script.

import type { GameWindows } from "../core/foundry/games.ts";
import { WULFACH_DIAGNOSTICS } from "./apps/diagnostics.ts";
import { askCall, askConflict, askIntents } from "./apps/dialogs.ts";
import { panelView, roleView } from "./apps/table-view.ts";
import { askForContrappasso } from "./chat/slip-dialogs.ts";
import { assignRole, turnBlock } from "./commands/table.ts";
import { actFromWords } from "./commands/words.ts";
import { readTable } from "./data/settings.ts";
import { type Role, ROLES } from "./rules/table.ts";

export { InnocenceScreen } from "./apps/innocence-sheet.ts";
export { VillagerScreen } from "./apps/villager-sheet.ts";

export const windows: GameWindows = {
  panel: panelView,
  welcome: () => ({ gm: true, roles: ROLES.map((role) => roleView(role, readTable()[role] || game.user.id)) }),
  begin: (answers) => Promise.all(ROLES.map((role) => assignRole({ role, user: answers[`role:${role}`] ?? "" }))),
  samples: ["villagers"],
  actions: {
    turnBlock: () => turnBlock({ from: readTable().block }),
    call: askCall,
    conflict: askConflict,
    intents: askIntents,
    write: askForContrappasso,
  },
  changes: { role: (user, role) => assignRole({ role: role as Role, user: String(user) }) },
  checks: WULFACH_DIAGNOSTICS,
  runCommand: actFromWords,
};
