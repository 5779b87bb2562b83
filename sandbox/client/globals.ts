import Handlebars from "handlebars";
import * as constants from "../common/constants.ts";
import {
  deepClone,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  mergeObject,
  setProperty,
} from "../common/objects.ts";
import { randomID } from "../common/random-id.ts";
import { ActorSheetV2 } from "./apps/actor-sheet.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { FilePicker } from "./apps/file-picker.ts";
import { FormDataExtended } from "./apps/form-data.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.ts";
import { Notifications } from "./apps/notifications.ts";
import { ProseMirrorElement } from "./apps/prose-mirror.ts";
import { DocumentSheetConfig } from "./apps/sheet-config.ts";
import { DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates.ts";
import { EnrichedContent, TextEditor } from "./apps/text-editor.ts";
import { AudioHelper } from "./audio.ts";
import { ChatLog } from "./chrome/chat-log.ts";
import { ChatPopout } from "./chrome/chat-popout.ts";
import { Sidebar } from "./chrome/sidebar.ts";
import { TooltipManager } from "./chrome/tooltip.ts";
import { DOCUMENTS } from "./config.ts";
import { Collection } from "./data/collection.ts";
import * as containerFields from "./data/container-fields.ts";
import * as plainFields from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { ForcedDeletion, ForcedReplacement } from "./data/operators.ts";
import { ClientDocument } from "./documents/client-document.ts";
import { DocumentCollection, EmbeddedCollection, WorldCollection } from "./documents/collections.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { Document } from "./documents/document.ts";
import { ActiveEffectTypeDataModel } from "./documents/effect-changes.ts";
import { fromUuid, fromUuidSync, getDocumentClass } from "./documents/uuid.ts";
import * as helpers from "./foundry-utils.ts";
import { GameTime } from "./game-time.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { ClientKeybindings } from "./keybindings.ts";
import { Die, Roll } from "./roll.ts";
import { Semaphore } from "./semaphore.ts";
import { ClientSettings } from "./settings.ts";
import { CONFIG, game, session, ui } from "./state.ts";
import { deprecatedInV14, forbid, forbidOldGlobals, guard, guardClass, notImplemented } from "./strict.ts";

const blessed = { Collection, fromUuid, fromUuidSync, getDocumentClass };

function namespaces() {
  const objects = {
    deepClone,
    expandObject,
    flattenObject,
    getProperty,
    hasProperty,
    isEmpty,
    mergeObject,
    setProperty,
  };
  const applications = {
    instances,
    api: guard({ ApplicationV2, DocumentSheetV2, HandlebarsApplicationMixin }, "foundry.applications.api"),
    apps: guard({ DocumentSheetConfig, FilePicker }, "foundry.applications.apps"),
    sheets: guard({ ActorSheetV2, ItemSheetV2 }, "foundry.applications.sheets"),
    ux: guard({ TextEditor, FormDataExtended }, "foundry.applications.ux"),
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    sidebar: { Sidebar, apps: { ChatPopout }, tabs: { ChatLog } },
  };
  return {
    CONST: guard({ ...constants }, "CONST"),
    abstract: guard({ DataModel, TypeDataModel, Document, EmbeddedCollection }, "foundry.abstract"),
    applications: guard(applications, "foundry.applications"),
    audio: { AudioHelper: guard(AudioHelper, "AudioHelper") },
    data: { fields: guard({ ...plainFields, ...containerFields }, "foundry.data.fields") },
    dice: guard({ Roll, terms: { Die } }, "foundry.dice"),
    documents: guard({ ...DOCUMENTS, collections: { CompendiumCollection } }, "foundry.documents"),
    helpers: guard({ Hooks, Localization }, "foundry.helpers"),
    utils: guard(
      { ...objects, ...helpers, ...blessed, Semaphore, randomID: (length?: number) => randomID(length) },
      "foundry.utils",
    ),
  };
}

function guardClasses(): void {
  const classes = {
    ...DOCUMENTS,
    ...{ ClientDocument, Document, DataModel, Roll, Localization, ClientSettings, Notifications, ChatLog },
    ...{ CompendiumCollection, WorldCollection, EmbeddedCollection, DocumentCollection },
    ...{ Sidebar, GameTime, ClientKeybindings, TooltipManager },
    ...{ FilePicker, ActorSheetV2, DocumentSheetV2, ApplicationV2 },
  };
  for (const [key, Class] of Object.entries(classes)) guardClass(Class, key);
  guard(game, "Game#", "game.");
  guard(CONFIG, "CONFIG#", "CONFIG.");
  guard(TextEditor, "TextEditor");
  guard(DocumentSheetConfig, "DocumentSheetConfig");
}

/** V14's own members, which V13 simply lacks, and the V13 ones that it deprecates. */
function addV14(foundry: ReturnType<typeof namespaces>): void {
  const _loc = (key: string, data?: Record<string, unknown>) => game.i18n.localize(key, data);
  Object.assign(globalThis, { _loc, _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
  Object.assign(foundry.data, { operators: { ForcedDeletion, ForcedReplacement }, ActiveEffectTypeDataModel });
  forbid(foundry.documents, ["modifyBatch"], notImplemented);
  forbid(DOCUMENTS.ChatMessage, ["applyMode"], notImplemented);
  forbid(ChatLog, ["CHAT_COMMANDS"], notImplemented);
  forbid(DOCUMENTS.ChatMessage, ["applyRollMode"], deprecatedInV14);
  forbid(DOCUMENTS.ActiveEffect.prototype, ["changes"], () => deprecatedInV14("ActiveEffect#changes"));
  forbid(CONFIG.Dice, ["rollModes"], deprecatedInV14);
}

export function installGlobals(): void {
  const foundry = namespaces();
  // As with Foundry's own "disable canvas" setting.
  const canvas = { ready: false, initialized: false, scene: null };
  Object.assign(globalThis, DOCUMENTS, blessed, {
    foundry,
    game,
    ui,
    canvas,
    CONFIG,
    CONST: foundry.CONST,
    Hooks,
    Roll,
    Handlebars,
  });
  Object.assign(game, { canvas });
  Object.assign(Math, { clamp: (value: number, min: number, max: number) => Math.min(max, Math.max(min, value)) });
  customElements.define("prose-mirror", ProseMirrorElement);
  customElements.define("enriched-content", EnrichedContent);
  if (session.generation >= 14) addV14(foundry);
  guardClasses();
  forbidOldGlobals();
}
