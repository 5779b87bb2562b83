import type { Data } from "../../common/objects.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { getDocumentClass } from "../documents/uuid.ts";
import { escapeHTML } from "../foundry-utils.ts";
import { Hooks } from "../hooks.ts";
import { Semaphore } from "../semaphore.ts";
import { game, session } from "../state.ts";
import { type Child, h, iconButton } from "./dom.ts";
import { PlainWindow } from "./plain-window.ts";

const BATCH = 100;

export class ChatPopout extends PlainWindow {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["chat-popout", "themed", "theme-light"],
    window: { title: "Message" },
    position: { width: 300 },
  };

  get message(): ChatMessage {
    return this.options.message as ChatMessage;
  }

  override async _content(): Promise<Child> {
    return h("ol", { class: "chat-log" }, await this.message.renderHTML());
  }

  override async _onFirstRender(): Promise<void> {
    this.message.apps[this.id] = this;
  }

  override _onClose(): void {
    Reflect.deleteProperty(this.message.apps, this.id);
  }
}

async function entryFor(message: ChatMessage): Promise<HTMLElement> {
  const html = await message.renderHTML();
  const isPrivate = message.whisper.length > 0;
  const tools = [
    game.user.isGM &&
      isPrivate &&
      iconButton("◉", "Reveal to everyone", () => message.update({ whisper: [], blind: false })),
    iconButton("»", "Pop out", () => new ChatPopout({ message }).render({ force: true })),
    game.user.isGM && iconButton("✕", "Delete message", () => message.delete()),
  ];
  html.querySelector(".message-header")?.append(h("span", { class: "sandbox-message-tools" }, tools));
  return html;
}

/** `ui.chat`. Until `render` is called it draws nothing, which is how a test client saves the work. */
export class ChatLog {
  readonly element = h("div", { class: "chat-scroll", tabindex: 0, role: "region", "aria-label": "Chat log" });
  readonly #list = h("ol", { class: "chat-log" });
  readonly #older = h(
    "button",
    { type: "button", hidden: true, onclick: () => this.renderBatch(BATCH) },
    "Show older messages",
  );
  readonly #entries = new Map<string, HTMLElement>();
  readonly #queue = new Semaphore(1);
  /** Messages that were there at the start and have not been drawn. */
  #backlog = new Set<string>();
  rendered = false;

  async render(): Promise<void> {
    if (this.rendered) return;
    this.rendered = true;
    this.#backlog = new Set(game.messages.keys());
    this.element.append(this.#older, this.#list);
    await this.renderBatch(BATCH);
    this.scrollBottom();
  }

  renderBatch(size: number): Promise<void> {
    return this.#queued(async () => {
      for (const id of [...this.#backlog].slice(-size).reverse()) {
        this.#backlog.delete(id);
        await this.#show(id, (html) => this.#list.prepend(html), false);
      }
      this.#older.hidden = !this.#backlog.size;
    });
  }

  postOne({ id }: ChatMessage): Promise<void> {
    return this.#queued(() => this.#show(id, (html) => this.#list.append(html)));
  }

  /** The element is replaced, or added or removed if the message's visibility has changed. */
  updateMessage({ id }: ChatMessage): Promise<void> {
    const insert = (html: HTMLElement) => {
      const ids = [...game.messages.keys()];
      const next = ids.slice(ids.indexOf(id) + 1).find((later) => this.#entries.has(later));
      this.#list.insertBefore(html, this.#entries.get(next ?? "") ?? null);
    };
    return this.#queued(() => this.#backlog.has(id) || this.#show(id, insert));
  }

  deleteMessage(id: string): Promise<void> {
    this.#backlog.delete(id);
    return this.#queued(() => this.#drop(id));
  }

  get isAtBottom(): boolean {
    return this.element.scrollHeight - this.element.scrollTop - this.element.clientHeight < 40;
  }

  scrollBottom(): void {
    this.element.scrollTop = this.element.scrollHeight;
  }

  /** Takes what a user typed. From V14 the chat box is a rich-text editor, so hooks get HTML. */
  async processMessage(typed: string): Promise<unknown> {
    const Message = getDocumentClass("ChatMessage") as typeof ChatMessage;
    const text = typed.trim();
    const html = `<p>${escapeHTML(text)}</p>`;
    const data = { author: game.userId, speaker: Message.getSpeaker() };
    if (!text || !Hooks.call("chatMessage", this, session.generation >= 14 ? html : text, data)) return undefined;
    if (text.startsWith("/")) throw new Error(`${text.split(" ")[0]} is not a valid chat message command.`);
    return Message.create({ ...data, content: html });
  }

  async #queued(task: () => unknown): Promise<void> {
    if (this.rendered) await this.#queue.add(task).catch(console.error);
  }

  async #show(id: string, insert: (html: HTMLElement) => void, mayScroll = true): Promise<void> {
    const message = game.messages.get(id);
    if (!message?.visible) return this.#drop(id);
    const html = await entryFor(message);
    const [prior, follow] = [this.#entries.get(id), mayScroll && this.isAtBottom];
    if (prior) prior.replaceWith(html);
    else insert(html);
    this.#entries.set(id, html);
    if (follow) this.scrollBottom();
  }

  #drop(id: string): void {
    this.#entries.get(id)?.remove();
    this.#entries.delete(id);
  }
}
