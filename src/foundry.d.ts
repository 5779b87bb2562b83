// Tells the Foundry types which data models and flags this system has.

import type { HeroData, NpcData } from "./caos/data/character.ts";
import type { DeckFlags } from "./caos/data/deck.ts";
import type { PowerData } from "./caos/data/power.ts";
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
    JournalEntry: { soglia: { game: string } };
    JournalEntryPage: { soglia: { chronicle: { step: number; told: string } } };
  }
}
