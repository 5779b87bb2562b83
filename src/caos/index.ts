import { registerCard } from "../core/chat/display.ts";
import { registerSheet } from "../core/foundry/sheets.ts";
import { tableChanged, watch } from "../core/foundry/watch.ts";
import type { PlayableGame } from "../core/index.ts";
import { SEALING_DUTIES } from "../core/referee/secrets/secrets.ts";
import { HeroSheet } from "./apps/hero-sheet.ts";
import { NpcSheet } from "./apps/npc-sheet.ts";
import { CAOS_PAPER } from "./apps/paper.ts";
import { PowerSheet } from "./apps/power-sheet.ts";
import { showCards } from "./apps/tracker.ts";
import { CAOS_WINDOWS } from "./apps/windows.ts";
import { followChosenGame } from "./apps/world.ts";
import { checkDisplay } from "./chat/check-display.ts";
import { dealDisplay } from "./chat/deal-display.ts";
import { SogliaCombat, SogliaCombatant } from "./combat-documents.ts";
import { sealOldFaceDown } from "./commands/face-down.ts";
import { HeroData, NpcData } from "./data/character.ts";
import { readDeck, registerDeckCopy } from "./data/deck.ts";
import { registerHabits } from "./data/habits.ts";
import { registerCaosMigrations } from "./data/migrations.ts";
import { PowerData } from "./data/power.ts";
import { registerCaosSettings, SETTINGS } from "./data/settings.ts";
import { SogliaCard, SogliaCards } from "./deck-document.ts";
import { STATS } from "./rules/character.ts";
import { registerTokens } from "./token-document.ts";

export const caos: PlayableGame = {
  id: "caos",
  actorTypes: ["hero", "npc"],
  itemTypes: ["power"],
  settings: SETTINGS,
  samples: ["heroes", "npcs"],
  today: () => ({ day: readDeck().day, night: false }),
  paper: CAOS_PAPER,
  windows: CAOS_WINDOWS,
  register() {
    CONFIG.Actor.dataModels.hero = HeroData;
    CONFIG.Actor.dataModels.npc = NpcData;
    CONFIG.Item.dataModels.power = PowerData;
    CONFIG.Cards.documentClass = SogliaCards;
    CONFIG.Card.documentClass = SogliaCard;
    CONFIG.Combat.documentClass = SogliaCombat;
    CONFIG.Combatant.documentClass = SogliaCombatant;
    CONFIG.Actor.trackableAttributes.hero = { bar: [...STATS], value: ["xp"] };
    CONFIG.Actor.trackableAttributes.npc = { bar: [...STATS], value: [] };
    registerCard(checkDisplay);
    registerCard(dealDisplay);
    registerSheet(Actor, "hero", HeroSheet);
    registerSheet(Actor, "npc", NpcSheet);
    registerSheet(Item, "power", PowerSheet);
    registerTokens();
    registerCaosSettings();
    watch(followChosenGame);
    registerDeckCopy();
    registerHabits();
    registerCaosMigrations();
    SEALING_DUTIES.push(sealOldFaceDown);
    // An open attack dialog follows the targets.
    Hooks.on("targetToken", tableChanged);
    Hooks.on("renderCombatTracker", (_tracker, element) => showCards(element));
  },
};
