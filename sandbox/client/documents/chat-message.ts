import type { Data } from "../../common/objects.ts";
import { rollInline } from "../apps/text-editor.ts";
import { h } from "../chrome/dom.ts";
import { ArrayField, SchemaField } from "../data/container-fields.ts";
import { HTMLField, NumberField, StringField } from "../data/fields.ts";
import { Hooks } from "../hooks.ts";
import { Roll } from "../roll.ts";
import { CONFIG, game, ui } from "../state.ts";
import { t } from "../words.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import { authorField } from "./plain-documents.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import { flag, IdField, number, optionalText, type Schema } from "./schema.ts";
import type { User } from "./user.ts";

type Speaker = Partial<Record<"scene" | "actor" | "token" | "alias", string | null>>;

type SpeakerOptions = { scene?: Scene | null; actor?: Actor | null; token?: TokenDocument | null; alias?: string };

class RollField extends StringField {
  override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  override _typeFault(value: unknown): string | undefined {
    return JSON.parse(value as string).evaluated
      ? undefined
      : "Roll objects added to ChatMessage documents must be evaluated";
  }
}

const rollsHTML = (rolls: Roll[], shown: boolean) =>
  rolls
    .map(
      ({ formula, total }) => `<div class="dice-roll">${shown ? `${formula} = <b>${Number(total)}</b>` : "???"}</div>`,
    )
    .join("");

export class ChatMessage extends ClientDocument {
  declare author: User | null;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare content: string;
  declare flavor: string;
  declare timestamp: number;

  static override documentName = "ChatMessage";

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      author: authorField(),
      style: number(0),
      timestamp: new NumberField({ required: true, initial: () => Date.now() }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: new IdField(),
        actor: new IdField(),
        token: new IdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new IdField()),
      blind: flag(),
      rolls: new ArrayField(new RollField()),
      sound: optionalText(),
      emote: flag(),
    };
  }

  /** With no canvas to search, it finds no token or scene for a linked actor by itself. */
  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const placed = token ?? actor?.token;
    const who = placed?.actor ?? actor ?? game.user.character;
    const name = alias ?? placed?.name ?? who?.name ?? game.user.name;
    return {
      scene: placed?.parent?.id ?? scene?.id ?? null,
      token: placed?.id ?? null,
      actor: who?.id ?? null,
      alias: name,
    };
  }

  static getSpeakerActor(speaker?: Speaker): Actor | null {
    const token = game.scenes.get(speaker?.scene ?? "")?.tokens.get(speaker?.token ?? "");
    return token?.actor ?? game.actors.get(speaker?.actor ?? "") ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (["gm", "dm"].includes(wanted)) return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((known) => known?.toLowerCase() === wanted),
    );
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    return (
      this.visible && (!this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind))
    );
  }

  override getUserLevel(user: User = game.user): number {
    return this.author === user ? 3 : 0;
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return Roll.fromJSON(json);
      } catch (error) {
        console.error(error);
        return [];
      }
    });
  }

  async renderHTML(): Promise<HTMLElement> {
    const shown = this.isContentVisible;
    const isBare = this.isRoll && !this.content.includes("<");
    const content = await CONFIG.ux.TextEditor.enrichHTML(
      shown && !isBare ? this.content : rollsHTML(this.rolls, shown),
    );
    const recipients = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const classes = ["chat-message message", recipients && "whisper", this.blind && "blind"].filter(Boolean).join(" ");
    const html = h(
      "li",
      { class: classes, "data-message-id": this.id },
      h(
        "header",
        { class: "message-header" },
        h("span", { class: "message-sender" }, shown ? this.alias : this.author?.name),
        recipients && h("span", { class: "whisper-to" }, t("To: {names}", { names: recipients })),
        shown && this.flavor && h("span", { class: "flavor-text", innerHTML: this.flavor }),
      ),
      h("div", { class: "message-content", innerHTML: content }),
    );
    Hooks.callAll("renderChatMessageHTML", this, html, { message: this._source, user: game.user, author: this.author });
    return html;
  }

  /** From the stored `content`, so it has nothing that a system draws only on screen. */
  export(): string {
    const lines = h("div", { innerHTML: this.content }).textContent.split("\n");
    const text = [
      ...lines.map((line) => line.trim()),
      ...this.rolls.map(({ formula, total }) => `${formula} = ${total}`),
    ];
    return [`[${new Date(this.timestamp).toLocaleString("en-US")}] ${this.alias}`, ...text.filter(Boolean)].join("\n");
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    this.updateSource({ content: await rollInline(this.content) });
    if (this.isRoll && !("sound" in data)) this.updateSource({ sound: CONFIG.sounds.dice });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    void ui.chat.postOne(this, { notify: true });
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    void ui.chat.updateMessage(this);
    super._onUpdate(changes, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    void ui.chat.deleteMessage(this.id);
    super._onDelete(options, userId);
  }
}
