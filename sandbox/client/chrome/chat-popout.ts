import type { Data } from "../../common/objects.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { t } from "../words.ts";
import { type Child, h } from "./dom.ts";
import { PlainWindow } from "./plain-window.ts";

export class ChatPopout extends PlainWindow {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["chat-popout", "themed", "theme-light"],
    position: { width: 300 },
  };

  get message(): ChatMessage {
    return this.options.message as ChatMessage;
  }

  override get title(): string {
    return t("Message");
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
