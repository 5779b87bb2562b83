import type { GameWindows } from "../../core/apps/game-windows.ts";
import { requiredKey } from "../../core/foundry/i18n.ts";
import { beginAct } from "../chat/real-dice.ts";
import { assignRole, turnBlock } from "../commands/table.ts";
import { intentionIn } from "../commands/words.ts";
import { readTable } from "../data/settings.ts";
import { ROLES } from "../rules/table.ts";
import { barView } from "./bar-view.ts";
import { WULFACH_DIAGNOSTICS } from "./diagnostics.ts";
import { askCall, askConflict, askIntents, BACK_ACTIONS } from "./dialogs.ts";
import { openSessionZero } from "./session-zero.ts";
import { panelView, roleView } from "./table-view.ts";
import { openVillage } from "./village-window.ts";

export const WULFACH_WINDOWS: GameWindows = {
  bar: barView,
  panel: panelView,
  welcome: () => ({ gm: true, roles: ROLES.map((role) => roleView(role, readTable()[role] || game.user.id)) }),
  async begin(answers) {
    await Promise.all(ROLES.map((role) => assignRole({ role, user: answers[role] ?? "" })));
    if (answers["wulfach.guided"]) await openSessionZero();
  },
  actions: {
    turnBlock: () => turnBlock({ from: readTable().block }),
    call: askCall,
    conflict: () => askConflict(),
    intents: askIntents,
    village: openVillage,
    sessionZero: openSessionZero,
    ...BACK_ACTIONS,
  },
  saveField: ({ name }, user) => assignRole({ role: requiredKey(name, ROLES, "Role", "role"), user }),
  diagnostics: WULFACH_DIAGNOSTICS,
  commands: [{ names: ["act", "atto"], link: "Act", run: (actor, words) => beginAct(actor, intentionIn(words)) }],
};
