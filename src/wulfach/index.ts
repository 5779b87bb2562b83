import { registerSheet } from "../core/apps/hosts.ts";
import { registerCard } from "../core/chat/display.ts";
import type { GameDefinition } from "../core/foundry/games.ts";
import { barView } from "./apps/bar-view.ts";
import { InnocenceSheet, VillagerSheet } from "./apps/hosts.ts";
import { actDisplay } from "./chat/act-display.ts";
import { PoolRoll, ThresholdRoll } from "./data/dice.ts";
import { InnocenceData } from "./data/innocence.ts";
import { registerWulfachMigrations } from "./data/migrations.ts";
import { registerWulfachSettings, SETTINGS } from "./data/settings.ts";
import { VillagerData } from "./data/villager.ts";
import { PAIRINGS } from "./rules/intents.ts";

export const wulfach: GameDefinition = {
  id: "wulfach",
  actorTypes: ["villager"],
  itemTypes: ["innocence"],
  settings: SETTINGS,
  templates: "act placing fate track slip scores villager intents innocence bar panel roles welcome".split(" "),
  register() {
    CONFIG.Actor.dataModels.villager = VillagerData;
    CONFIG.Item.dataModels.innocence = InnocenceData;
    CONFIG.Dice.rolls.push(ThresholdRoll, PoolRoll);
    registerCard(actDisplay);
    registerSheet(Actor, "villager", VillagerSheet);
    registerSheet(Item, "innocence", InnocenceSheet);
    CONFIG.Actor.trackableAttributes.villager = { bar: [], value: [...PAIRINGS, "reserve"] };
    registerWulfachSettings();
    registerWulfachMigrations();
  },
  bar: barView,
  windows: async () => (await import("./windows.ts")).windows,
  command: { names: ["act", "atto"], link: "Act" },
};
