import type { GameWindows } from "../../core/apps/game-windows.ts";
import { requiredKey } from "../../core/foundry/i18n.ts";
import { askForContrappasso } from "../chat/slip-dialogs.ts";
import { assignRole, turnBlock } from "../commands/table.ts";
import { actFromWords } from "../commands/words.ts";
import { readTable } from "../data/settings.ts";
import { ROLES } from "../rules/table.ts";
import { barView } from "./bar-view.ts";
import { WULFACH_DIAGNOSTICS } from "./diagnostics.ts";
import { askCall, askConflict, askIntents } from "./dialogs.ts";
import { panelView, roleView } from "./table-view.ts";

export const WULFACH_WINDOWS: GameWindows = {
  bar: barView,
  panel: panelView,
  welcome: () => ({ gm: true, roles: ROLES.map((role) => roleView(role, readTable()[role] || game.user.id)) }),
  begin: (answers) => Promise.all(ROLES.map((role) => assignRole({ role, user: answers[role] ?? "" }))),
  actions: {
    turnBlock: () => turnBlock({ from: readTable().block }),
    call: askCall,
    conflict: askConflict,
    intents: askIntents,
    write: askForContrappasso,
  },
  saveField: ({ name }, user) => assignRole({ role: requiredKey(name, ROLES, "Role", "role"), user }),
  diagnostics: WULFACH_DIAGNOSTICS,
  commands: [{ names: ["act", "atto"], link: "Act", run: actFromWords }],
};
