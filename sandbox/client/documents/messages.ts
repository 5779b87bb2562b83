import { ask } from "../chrome/ask.ts";
import { saveDataToFile } from "../foundry-utils.ts";
import { t } from "../words.ts";
import type { ChatMessage } from "./chat-message.ts";
import { WorldCollection } from "./collections.ts";

export class ChatMessages extends WorldCollection<ChatMessage> {
  export(): void {
    const log = this.map((message) => message.export()).join("\n---------------------------\n");
    saveDataToFile(log, "text/plain", `fvtt-log-${new Date(Date.now()).toISOString().slice(0, 10)}.txt`);
  }

  /** Asks first. */
  async flush(): Promise<unknown> {
    const isConfirmed = await ask(t("Delete every message?"), null, t("Delete"));
    return isConfirmed && this.documentClass.deleteDocuments([], { deleteAll: true });
  }
}
