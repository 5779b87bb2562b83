// The documents that are little more than their schema.
import { pageLevel } from "../../common/access.ts";
import { DOCUMENT_OWNERSHIP_LEVELS } from "../../common/constants.ts";
import { type Data } from "../../common/objects.ts";
import { SchemaField } from "../data/container-fields.ts";
import { HTMLField, ObjectField } from "../data/fields.ts";
import { game, ui } from "../state.ts";
import { t } from "../words.ts";
import type { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./client-document.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { flag, ForeignField, IdField, named, number, optionalText, type Schema, text } from "./schema.ts";
import type { User } from "./user.ts";
import { getDocumentClass } from "./uuid.ts";

export const authorField = (): ForeignField =>
  new ForeignField((id) => game.users.get(id), { initial: () => game.userId });

export class Setting extends ClientDocument {
  static override documentName = "Setting";

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), key: named(), value: optionalText(), user: new IdField() };
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    this._onUpdate(data, options, userId);
  }

  override _onUpdate(_changes: Data, options: Data, userId: string): void {
    if (this._source.user && this._source.user !== game.userId) return;
    const config = game.settings.settings.get(this._source.key as string);
    config?.onChange?.(game.settings.get(config.namespace, config.key), options, userId);
  }
}

export class Folder extends ClientDocument {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: named(),
      type: named(),
      folder: new IdField(),
      color: optionalText(),
      sort: number(0),
    };
  }

  get contents(): ClientDocument[] {
    return game.collections.get(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }
}

export class JournalEntryPage extends ClientDocument {
  declare text: { content: string };

  static override documentName = "JournalEntryPage";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: named(),
      src: optionalText(),
      title: new SchemaField({ show: flag(true), level: number(1) }),
      text: new SchemaField({ content: new HTMLField(), format: number(1) }),
      ownership: new ObjectField({ initial: { default: DOCUMENT_OWNERSHIP_LEVELS.INHERIT } }),
    };
  }

  override getUserLevel(user: User = game.user): number {
    return pageLevel(this._source, user.id) ?? super.getUserLevel(user);
  }
}

export class JournalEntry extends ClientDocument {
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override documentName = "JournalEntry";

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), name: named() };
  }
}

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

export class Macro extends ClientDocument {
  declare command: string;
  declare img: string;

  static override documentName = "Macro";

  static override defineSchema(): Schema {
    const type = text({ choices: ["script", "chat"], initial: "chat" });
    const img = text({ nullable: true, initial: "icons/svg/dice-target.svg" });
    return {
      ...super.defineSchema(),
      name: named(),
      type,
      img,
      author: authorField(),
      scope: text({ initial: "global" }),
      command: text(),
    };
  }

  override getUserLevel(user: User = game.user): number {
    return this._source.author === user.id ? 3 : super.getUserLevel(user);
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get canExecute(): boolean {
    return this.visible && (this.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) return void ui.notifications.warn(t("You may not run this macro."));
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const { character } = game.user;
    const speaker = (getDocumentClass("ChatMessage") as typeof ChatMessage).getSpeaker();
    const names = { speaker, actor: character, token: null, character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(this, Object.values(names));
  }
}
