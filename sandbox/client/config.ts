import { kindOf } from "../common/kinds.ts";
import type { Data } from "../common/objects.ts";
import { typesOf } from "../common/protocol.ts";
import { FilePicker } from "./apps/file-picker.ts";
import { type Enricher, TextEditor } from "./apps/text-editor.ts";
import { chatModes } from "./core-settings.ts";
import type { DataModel } from "./data/model.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { Item } from "./documents/item.ts";
import { Card, Cards } from "./documents/cards.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import type { ClientDocument } from "./documents/client-document.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { ActiveEffectTypeDataModel } from "./documents/effect-changes.ts";
import { Folder, JournalEntry, JournalEntryPage, Macro, Setting } from "./documents/plain-documents.ts";
import { Scene } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { Roll } from "./roll.ts";
import { session } from "./state.ts";
import { SPECIAL_STATUSES, type StatusEffect } from "./status-effects.ts";

export const DOCUMENTS = {
  ActiveEffect,
  Actor,
  Item,
  Card,
  Cards,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Setting,
  Scene,
  TokenDocument,
  User,
};

interface DocumentConfig extends Data {
  documentClass: typeof ClientDocument;
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
}

export interface Config extends Record<"ActiveEffect" | "Actor" | "ChatMessage", DocumentConfig> {
  Combat: DocumentConfig & { initiative: { formula: string | null; decimals: number } };
  Dice: { rolls: (typeof Roll)[]; randomUniform(): number; rollModes?: Data };
  TextEditor: { enrichers: Enricher[] };
  ux: { TextEditor: typeof TextEditor; FilePicker: typeof FilePicker };
  statusEffects: StatusEffect[];
  specialStatusEffects: typeof SPECIAL_STATUSES;
  sounds: { dice: string; notification: string };
}

function documentConfig(documentClass: typeof ClientDocument): [string, DocumentConfig] {
  const name = documentClass.documentName;
  const types = kindOf(name).coreTypes ? typesOf(session, name) : [];
  const typeLabels = Object.fromEntries(types.map((type) => [type, `TYPES.${name}.${type}`]));
  return [name, { documentClass, dataModels: {}, typeLabels, typeIcons: {} }];
}

export function createConfig(): Config {
  const config = {
    ...Object.fromEntries(Object.values(DOCUMENTS).map(documentConfig)),
    Dice: { rolls: [Roll], randomUniform: () => Math.random() },
    TextEditor: { enrichers: [] },
    ux: { TextEditor, FilePicker },
    specialStatusEffects: { ...SPECIAL_STATUSES },
    sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
  } as unknown as Config;
  config.Actor.trackableAttributes = {};
  config.Combat.initiative = { formula: null, decimals: 2 };
  const modes = Object.fromEntries(Object.entries(chatModes().choices).map(([mode, label]) => [mode, { label }]));
  if (session.generation >= 14) config.ChatMessage.modes = modes;
  else config.Dice.rollModes = modes;
  if (session.generation >= 14) config.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  else config.ActiveEffect.legacyTransferral = false;
  return config;
}
