import { registerCard } from "../core/chat/display.ts";
import { registerSheet } from "../core/foundry/sheets.ts";
import type { PlayableGame } from "../core/index.ts";
import { InnocenceSheet } from "./apps/innocence-sheet.ts";
import { WULFACH_PAPER } from "./apps/paper.ts";
import { followSessionZero } from "./apps/session-zero.ts";
import { TownsfolkSheet } from "./apps/townsfolk-sheet.ts";
import { VillagerSheet, watchOwnActs } from "./apps/villager-sheet.ts";
import { WULFACH_WINDOWS } from "./apps/windows.ts";
import { actDisplay } from "./chat/act-display.ts";
import { conflictDisplay } from "./chat/conflict-display.ts";
import { giveDiceToTheirRollers } from "./chat/dice-so-nice.ts";
import { slipDisplay } from "./chat/slip-display.ts";
import { watchSlips } from "./commands/slip-notes.ts";
import { registerDice } from "./data/dice.ts";
import { InnocenceData } from "./data/innocence.ts";
import { registerWulfachMigrations } from "./data/migrations.ts";
import { readTable, registerWulfachSettings, SETTINGS } from "./data/settings.ts";
import { TownsfolkData } from "./data/townsfolk.ts";
import { VillagerData } from "./data/villager.ts";
import { PAIRINGS } from "./rules/intents.ts";

export const wulfach: PlayableGame = {
  id: "wulfach",
  actorTypes: ["villager", "townsfolk"],
  itemTypes: ["innocence"],
  settings: SETTINGS,
  samples: ["villagers"],
  today: () => ({ day: readTable().day, night: readTable().block === "night" }),
  paper: WULFACH_PAPER,
  windows: WULFACH_WINDOWS,
  register() {
    CONFIG.Actor.dataModels.villager = VillagerData;
    CONFIG.Actor.dataModels.townsfolk = TownsfolkData;
    CONFIG.Item.dataModels.innocence = InnocenceData;
    registerDice();
    giveDiceToTheirRollers();
    registerCard(actDisplay);
    registerCard(conflictDisplay);
    registerCard(slipDisplay);
    registerSheet(Actor, "townsfolk", TownsfolkSheet);
    registerSheet(Actor, "villager", VillagerSheet);
    registerSheet(Item, "innocence", InnocenceSheet);
    CONFIG.Actor.trackableAttributes.villager = { bar: [], value: [...PAIRINGS, "reserve"] };
    registerWulfachSettings();
    registerWulfachMigrations();
    watchSlips();
    watchOwnActs();
    Hooks.once("ready", followSessionZero);
  },
};
