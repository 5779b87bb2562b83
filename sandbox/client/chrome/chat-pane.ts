import { chatModes } from "../core-settings.ts";
import { game, ui } from "../state.ts";
import { t } from "../words.ts";
import { button, type Child, h, select, toolbar } from "./dom.ts";

export function chatPane(): Child {
  const { key, choices } = chatModes();
  const labels = Object.fromEntries(Object.entries(choices).map(([choice, label]) => [choice, t(label)]));
  const mode = select(labels, game.settings.get("core", key), (value) => game.settings.set("core", key, value));
  mode.setAttribute("aria-label", t("Chat mode"));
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
    "aria-label": t("Chat message"),
    placeholder: t("Say something"),
    onkeydown,
  });
  const gmTools = game.user.isGM && [
    button(t("Export log"), () => game.messages.export(), { "data-action": "export" }),
    button(t("Clear log"), () => game.messages.flush(), { "data-action": "flush" }),
  ];
  return [ui.chat.element, toolbar(mode, gmTools), input];
}
