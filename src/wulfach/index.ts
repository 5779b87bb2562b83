import { registerCard } from "../core/chat/card.ts";
import type { Game } from "../core/games.ts";
import { registerSheet } from "../core/apps/hosts.ts";
import { barView } from "./apps/bar-view.ts";
import { InnocenceSheet, VillagerSheet } from "./apps/hosts.ts";
import { actCard } from "./chat/act-card.ts";
import { PoolRoll, ThresholdRoll } from "./chat/dice.ts";
import { InnocenceData } from "./data/innocence.ts";
import { registerSettings, SETTINGS } from "./data/settings.ts";
import { VillagerData } from "./data/villager.ts";
import { PAIRINGS } from "./rules/intents.ts";

export const wulfach: Game = {
  id: "wulfach",
  actorTypes: ["villager"],
  itemTypes: ["innocence"],
  settings: SETTINGS,
  templates: "act placing fate track slip scores villager intents innocence bar panel roles welcome".split(" "),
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
  windows: async () => (await import("./windows.ts")).windows,
  command: { names: ["act", "atto"], link: "Act" },
};
