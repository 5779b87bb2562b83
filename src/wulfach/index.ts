import { registerCard } from "../core/chat/display.ts";
import { registerSheet } from "../core/foundry/sheets.ts";
import type { PlayableGame } from "../core/index.ts";
import { InnocenceSheet } from "./apps/innocence-sheet.ts";
import { VillagerSheet } from "./apps/villager-sheet.ts";
import { WULFACH_WINDOWS } from "./apps/windows.ts";
import { actDisplay } from "./chat/act-display.ts";
import { giveDiceToTheirRollers } from "./chat/dice-so-nice.ts";
import { registerDice } from "./data/dice.ts";
import { InnocenceData } from "./data/innocence.ts";
import { registerWulfachMigrations } from "./data/migrations.ts";
import { readTable, registerWulfachSettings, SETTINGS } from "./data/settings.ts";
import { VillagerData } from "./data/villager.ts";
import { PAIRINGS } from "./rules/intents.ts";

export const wulfach: PlayableGame = {
  id: "wulfach",
  actorTypes: ["villager"],
  itemTypes: ["innocence"],
  settings: SETTINGS,
  samples: ["villagers"],
  windows: WULFACH_WINDOWS,
  moment: () => `${readTable().block} ${readTable().day}`,
  register() {
    CONFIG.Actor.dataModels.villager = VillagerData;
    CONFIG.Item.dataModels.innocence = InnocenceData;
    registerDice();
    giveDiceToTheirRollers();
    registerCard(actDisplay);
    registerSheet(Actor, "villager", VillagerSheet);
    registerSheet(Item, "innocence", InnocenceSheet);
    CONFIG.Actor.trackableAttributes.villager = { bar: [], value: [...PAIRINGS, "reserve"] };
    registerWulfachSettings();
    registerWulfachMigrations();
  },
};
