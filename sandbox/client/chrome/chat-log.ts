import type { ChatMessage } from "../documents/chat-message.ts";
import { getDocumentClass } from "../documents/uuid.ts";
import { escapeHTML } from "../foundry-utils.ts";
import { Hooks } from "../hooks.ts";
import { Semaphore } from "../semaphore.ts";
import { game, session, ui } from "../state.ts";
import { t } from "../words.ts";
import { ChatNotifications } from "./chat-notifications.ts";
import { ChatPopout } from "./chat-popout.ts";
import { h, iconButton } from "./dom.ts";
import { attachMessageMenu } from "./message-menu.ts";

const BATCH = 100;
/** A narrower screen has no room for floating messages, and gets only a pip on the tab. */
const NOTIFICATIONS_FROM_PX = 1024;

async function entryFor(message: ChatMessage): Promise<HTMLElement> {
  const html = await message.renderHTML();
  const isPrivate = message.whisper.length > 0;
  const tools = [
    game.user.isGM &&
      isPrivate &&
      iconButton("◉", t("Reveal to everyone"), () => message.update({ whisper: [], blind: false })),
    iconButton("»", t("Pop out"), () => new ChatPopout({ message }).render({ force: true })),
    game.user.isGM && iconButton("✕", t("Delete message"), () => message.delete()),
  ];
  html.querySelector(".message-header")?.append(h("span", { class: "sandbox-message-tools" }, tools));
  return html;
}

/** `ui.chat`. Until `render` is called it draws nothing, which is how a test client saves the work. */
export class ChatLog {
  static NOTIFY_DURATION = 5000;
  readonly tabName = "chat";
  readonly _notifications = new ChatNotifications();
  readonly _pip = h("span", { class: "notification-pip", hidden: true });
  readonly element = h("div", { class: "chat-scroll", tabindex: 0, role: "region", "aria-label": t("Chat log") });
  readonly #list = h("ol", { class: "chat-log" });
  readonly #older = h(
    "button",
    { type: "button", hidden: true, onclick: () => this.renderBatch(BATCH) },
    t("Show older messages"),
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
    attachMessageMenu(this);
    await this.renderBatch(BATCH);
    await this.scrollBottom();
  }

  /** Whether chat is the sidebar's tab, which it can be while the sidebar is collapsed. */
  get active(): boolean {
    return ui.sidebar.tabGroups.primary === "chat";
  }

  /** It does not expand the sidebar. */
  activate(): void {
    ui.sidebar.changeTab("chat", "primary");
  }

  _onSidebarChange(): void {
    if (!this.#isInView) return;
    this._notifications.clear();
    this._pip.hidden = true;
  }

  get #isInView(): boolean {
    return this.active && ui.sidebar.expanded;
  }

  renderBatch(size: number): Promise<void> {
    return this.#queued(async () => {
      for (const id of [...this.#backlog].slice(-size).reverse()) {
        this.#backlog.delete(id);
        await this.#show(id, (html) => this.#list.prepend(html));
      }
      this.#older.hidden = !this.#backlog.size;
    });
  }

  /** The log follows a new message if it is at the bottom, and jumps there for the message's author. */
  postOne(message: ChatMessage, { notify = false } = {}): Promise<void> {
    const append = (html: HTMLElement) => {
      const follows = message.isAuthor || this.isAtBottom;
      this.#list.append(html);
      if (follows) void this.scrollBottom();
    };
    return this.#queued(async () => {
      await this.#show(message.id, append);
      if (!notify || this.#isInView || !this.#entries.has(message.id)) return;
      if (innerWidth < NOTIFICATIONS_FROM_PX) this._pip.hidden = false;
      else await this._notifications.show(message, ChatLog.NOTIFY_DURATION);
    });
  }

  /** The element is replaced, or added or removed if the message's visibility has changed. Nobody is told, and nothing scrolls. */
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

  /** The log has no pop-out here, so the option `popout` changes nothing. */
  async scrollBottom(): Promise<void> {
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

  async #show(id: string, insert: (html: HTMLElement) => void): Promise<void> {
    const message = game.messages.get(id);
    if (!message?.visible) return this.#drop(id);
    const html = await entryFor(message);
    const prior = this.#entries.get(id);
    if (prior) prior.replaceWith(html);
    else insert(html);
    this.#entries.set(id, html);
    await this._notifications.redraw(message);
  }

  #drop(id: string): void {
    this.#entries.get(id)?.remove();
    this.#entries.delete(id);
    this._notifications.remove(id);
  }
}
