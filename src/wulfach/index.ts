import { registerCard } from "../core/chat/card.ts";
import type { Game } from "../core/games.ts";
import { registerSheet } from "../core/apps/sheet.ts";
import { actFromWords } from "./api.ts";
import { askCall, askConflict, askIntents } from "./apps/dialogs.ts";
import { InnocenceSheet } from "./apps/innocence-sheet.ts";
import { barView, panelView, roleView } from "./apps/table-view.ts";
import { VillagerSheet } from "./apps/villager-sheet.ts";
import { actCard } from "./chat/act-card.ts";
import { PoolRoll, ThresholdRoll } from "./chat/dice.ts";
import { assignRole, turnBlock } from "./commands.ts";
import { askForContrappasso } from "./contrappasso.ts";
import { InnocenceData } from "./data/innocence.ts";
import { registerSettings, SETTINGS, table } from "./data/settings.ts";
import { VillagerData } from "./data/villager.ts";
import { PAIRINGS } from "./rules/intents.ts";
import { type Role, ROLES } from "./rules/table.ts";

export const wulfach: Game = {
  id: "wulfach",
  actorTypes: ["villager"],
  itemTypes: ["innocence"],
  settings: SETTINGS,
  templates: "act placing fate track slip scores villager intents innocence bar panel roles welcome".split(" "),
  samples: ["villagers"],
  register() {
    CONFIG.Actor.dataModels.villager = VillagerData;
    CONFIG.Item.dataModels.innocence = InnocenceData;
    CONFIG.Dice.rolls.push(ThresholdRoll, PoolRoll);
    registerCard(actCard);
    registerSheet(Actor, "villager", VillagerSheet);
    registerSheet(Item, "innocence", InnocenceSheet);
    CONFIG.Actor.trackableAttributes.villager = { bar: [], value: [...PAIRINGS, "reserve"] };
    registerSettings();
  },
  bar: barView,
  panel: panelView,
  welcome: () => ({ gm: true, roles: ROLES.map((role) => roleView(role, table()[role] || game.user.id)) }),
  begin: (answers) => Promise.all(ROLES.map((role) => assignRole({ role, user: answers[`role:${role}`] ?? "" }))),
  actions: {
    turnBlock: () => turnBlock({ from: table().block }),
    call: askCall,
    conflict: askConflict,
    intents: askIntents,
    write: askForContrappasso,
  },
  changes: { role: (user, role) => assignRole({ role: role as Role, user: String(user) }) },
  checks: async () => (await import("./checks.ts")).CHECKS,
  command: { names: ["act", "atto"], link: "Act", run: actFromWords },
};
