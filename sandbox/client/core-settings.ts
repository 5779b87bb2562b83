import type { Phrase } from "../common/translate.ts";
import { game, session } from "./state.ts";

export const MODE_LABELS = {
  public: "Public",
  gm: "Private to GMs",
  blind: "Blind to GMs",
  self: "Only to self",
} as const;

/** The key of the chat mode's setting and its choices, which differ between the generations. */
export function chatModes(): { key: string; choices: Record<string, Phrase> } {
  if (session.generation >= 14) return { key: "messageMode", choices: { ...MODE_LABELS, ic: "In character" } };
  const choices = Object.entries(MODE_LABELS).map(([mode, label]) => [`${mode}roll`, label]);
  return { key: "rollMode", choices: Object.fromEntries(choices) };
}

export function currentTheme(): string {
  const { colorScheme } = game.settings.get("core", "uiConfig") as { colorScheme?: { applications?: string } };
  return colorScheme?.applications || "dark";
}

export function applyTheme(): void {
  document.body.classList.remove("theme-light", "theme-dark");
  document.body.classList.add(`theme-${currentTheme()}`);
}

export function registerCoreSettings(preferred = "en"): void {
  const { key, choices } = chatModes();
  const languages = Object.fromEntries(session.manifest.languages?.map(({ lang, name }) => [lang, name]) ?? []);
  const { settings } = game;
  settings.register("core", key, { name: "Chat mode", type: String, choices, default: Object.keys(choices)[0] });
  settings.register("core", "language", {
    name: "Language",
    type: String,
    choices: languages,
    default: preferred in languages ? preferred : "en",
  });
  settings.register("core", "uiConfig", {
    default: { colorScheme: { applications: "", interface: "" } },
    onChange: applyTheme,
  });
  settings.register("core", "noCanvas", { type: Boolean, default: true });
  settings.register("core", "permissions", { scope: "world", default: {} });
}
