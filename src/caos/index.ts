import { registerSheet } from "../core/apps/hosts.ts";
import { templatesLoaded } from "../core/apps/templates.ts";
import { registerCard } from "../core/chat/card.ts";
import type { Game } from "../core/games.ts";
import { barView } from "./apps/bar-view.ts";
import { HeroSheet, NpcSheet, PowerSheet } from "./apps/hosts.ts";
import { checkCard } from "./chat/check-card.ts";
import { dealCard } from "./chat/deal-card.ts";
import { SogliaCombat, SogliaCombatant } from "./combat/documents.ts";
import { showCards } from "./combat/tracker.ts";
import { HeroData, NpcData } from "./data/character.ts";
import { PowerData } from "./data/power.ts";
import { registerSettings } from "./data/settings.ts";
import { SogliaCards } from "./deck/document.ts";
import { STATS } from "./rules/character.ts";

const CHAT = "check draw difficulties bonus deal face initiative";
const WINDOWS = "header character slot build power check-dialog spotlight bar panel deck deck-sheet welcome";

export const caos: Game = {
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
    registerCard(checkCard);
    registerCard(dealCard);
    registerSheet(Actor, "hero", HeroSheet);
    registerSheet(Actor, "npc", NpcSheet);
    registerSheet(Item, "power", PowerSheet);
    registerSettings();
    Hooks.on("renderCombatTracker", (_tracker, element) => void templatesLoaded().then(() => showCards(element)));
  },
  bar: () => barView(),
  windows: async () => (await import("./windows.ts")).windows,
  command: { names: ["check", "prova"], link: "Check" },
};
