// Tells the Foundry types which data models and flags this system has.

import type { HeroData, NpcData } from "./caos/data/character.ts";
import type { DeckFlags } from "./caos/data/deck.ts";
import type { PowerData } from "./caos/data/power.ts";
import type { Moment } from "./core/foundry/games.ts";
import type { Chapter, Filed } from "./core/referee/chronicle/chronicle-pages.ts";
import type { InnocenceData } from "./wulfach/data/innocence.ts";
import type { TownsfolkData } from "./wulfach/data/townsfolk.ts";
import type { VillagerData } from "./wulfach/data/villager.ts";

type CardData = typeof foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, ChatMessage>;

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: {
      villager: typeof VillagerData;
      townsfolk: typeof TownsfolkData;
      hero: typeof HeroData;
      npc: typeof NpcData;
    };
    Item: { innocence: typeof InnocenceData; power: typeof PowerData };
    ChatMessage: { act: CardData; conflict: CardData; slip: CardData; check: CardData; deal: CardData; note: CardData };
  }

  interface FlagConfig {
    Cards: { soglia: DeckFlags };
    Scene: { soglia: { backdrop?: string } };
    Card: { soglia: { code: string } };
    Combatant: { soglia: { card?: string; agi?: number; group?: string } };
    ChatMessage: { soglia: { posted?: Moment } };
    JournalEntry: { soglia: { game?: string; shown?: { chapter: string; showing: string } } };
    JournalEntryPage: {
      soglia: { chapter?: Chapter; named?: string; events?: Record<string, Filed>; chronicle?: { told: string } };
    };
  }
}
