import { registerSheet } from "../core/apps/hosts.ts";
import { registerCard } from "../core/chat/display.ts";
import type { GameDefinition } from "../core/foundry/games.ts";
import { templatesLoaded } from "../core/foundry/templates.ts";
import { barView } from "./apps/bar-view.ts";
import { HeroSheet, NpcSheet, PowerSheet } from "./apps/hosts.ts";
import { showCards } from "./apps/tracker.ts";
import { checkDisplay } from "./chat/check-display.ts";
import { dealDisplay } from "./chat/deal-display.ts";
import { SogliaCombat, SogliaCombatant } from "./combat-documents.ts";
import { HeroData, NpcData } from "./data/character.ts";
import { registerCaosMigrations } from "./data/migrations.ts";
import { PowerData } from "./data/power.ts";
import { registerCaosSettings } from "./data/settings.ts";
import { SogliaCards } from "./deck-document.ts";
import { STATS } from "./rules/character.ts";

const CHAT = "check draw difficulties bonus deal face initiative";
const WINDOWS = "header character slot build power check-dialog spotlight bar panel deck deck-sheet welcome";

export const caos: GameDefinition = {
  id: "caos",
  actorTypes: ["hero", "npc"],
  itemTypes: ["power"],
  settings: ["addDaily"],
  templates: `${CHAT} ${WINDOWS}`.split(" "),
  register() {
    CONFIG.Actor.dataModels.hero = HeroData;
    CONFIG.Actor.dataModels.npc = NpcData;
    CONFIG.Item.dataModels.power = PowerData;
    CONFIG.Cards.documentClass = SogliaCards;
    CONFIG.Combat.documentClass = SogliaCombat;
    CONFIG.Combatant.documentClass = SogliaCombatant;
    CONFIG.Actor.trackableAttributes.hero = { bar: [...STATS], value: ["xp"] };
    CONFIG.Actor.trackableAttributes.npc = { bar: [...STATS], value: [] };
    registerCard(checkDisplay);
    registerCard(dealDisplay);
    registerSheet(Actor, "hero", HeroSheet);
    registerSheet(Actor, "npc", NpcSheet);
    registerSheet(Item, "power", PowerSheet);
    registerCaosSettings();
    registerCaosMigrations();
    Hooks.on("renderCombatTracker", (_tracker, element) => void templatesLoaded().then(() => showCards(element)));
  },
  bar: () => barView(),
  windows: async () => (await import("./windows.ts")).windows,
  command: { names: ["check", "prova"], link: "Check" },
};
