import { worldSetting } from "../../core/foundry/settings.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "soglia.addDaily": boolean;
  }
}

export function registerCaosSettings(): void {
  game.settings.register("soglia", "addDaily", { ...worldSetting("addDaily"), type: Boolean, default: true });
}

/** C19 */
export function addsDaily(): boolean {
  return game.settings.get("soglia", "addDaily");
}
