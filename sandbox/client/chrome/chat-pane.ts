import { chatModes } from "../core-settings.ts";
import { getDocumentClass } from "../documents/uuid.ts";
import { game, ui } from "../state.ts";
import { ask } from "./ask.ts";
import { button, type Child, h, select, toolbar } from "./dom.ts";

async function clearLog(): Promise<void> {
  if (await ask("Delete every message?", null, "Delete"))
    await getDocumentClass("ChatMessage").deleteDocuments([], { deleteAll: true });
}

export function chatPane(): Child {
  const { key, choices } = chatModes();
  const mode = select(choices, game.settings.get("core", key), (value) => game.settings.set("core", key, value));
  mode.setAttribute("aria-label", "Chat mode");
  const onkeydown = async (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const typed = input.value;
    input.value = "";
    await ui.chat.processMessage(typed);
  };
  const input = h("textarea", {
    id: "chat-message",
    rows: 2,
    "aria-label": "Chat message",
    placeholder: "Say something",
    onkeydown,
  });
  return [ui.chat.element, toolbar(mode, game.user.isGM && button("Clear log", clearLog)), input];
}
