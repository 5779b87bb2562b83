// What each user chooses for their own browser.

import { tableChanged } from "./watch.ts";

const STAGE_CHOICES = ["all", "mine", "never"];

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "soglia.stage": string;
    "soglia.sound": boolean;
    "soglia.bar": boolean;
  }
}

export function clientSetting(key: string): { scope: "client"; config: true; name: string; hint: string } {
  return { scope: "client", config: true, name: `SOGLIA.Settings.${key}.name`, hint: `SOGLIA.Settings.${key}.hint` };
}

export function registerPreferences(): void {
  const { settings } = game;
  const choices = Object.fromEntries(STAGE_CHOICES.map((choice) => [choice, `SOGLIA.Stage.opens.${choice}`]));
  settings.register("soglia", "stage", { ...clientSetting("stage"), type: String, choices, default: "all" });
  settings.register("soglia", "sound", { ...clientSetting("sound"), type: Boolean, default: false });
  settings.register("soglia", "bar", { ...clientSetting("bar"), type: Boolean, default: true, onChange: tableChanged });
}
