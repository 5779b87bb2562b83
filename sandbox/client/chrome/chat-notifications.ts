import type { ChatMessage } from "../documents/chat-message.ts";
import { h } from "./dom.ts";

/** New messages, floating beside the sidebar while the log is out of view. */
export class ChatNotifications {
  readonly #list = h("ol", { class: "chat-log" });
  readonly element = h("div", { id: "chat-notifications" }, this.#list);
  readonly #cards = new Map<string, HTMLElement>();

  /** It goes after `duration`, even from under the pointer or the caret. */
  async show(message: ChatMessage, duration: number): Promise<void> {
    const html = await message.renderHTML();
    this.#cards.set(message.id, html);
    this.#list.append(html);
    setTimeout(() => this.remove(message.id), duration);
  }

  /** An update redraws a card that is still floating, and gives it no more time. */
  async redraw(message: ChatMessage): Promise<void> {
    if (!this.#cards.has(message.id)) return;
    const html = await message.renderHTML();
    const prior = this.#cards.get(message.id);
    prior?.replaceWith(html);
    if (prior) this.#cards.set(message.id, html);
  }

  remove(id: string): void {
    this.#cards.get(id)?.remove();
    this.#cards.delete(id);
  }

  clear(): void {
    for (const id of this.#cards.keys()) this.remove(id);
  }
}
