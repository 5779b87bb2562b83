import { confirmAbandonWith } from "../chat/mount.ts";
import { registerPreferences } from "../foundry/preferences.ts";
import { askAbandon } from "./abandon-dialog.ts";
import { registerKeybindings } from "./keybindings.ts";
import { watchStageCues } from "./stage-cues.ts";

/** For the `init` hook. */
export function registerStage(): void {
  registerPreferences();
  registerKeybindings();
  confirmAbandonWith(askAbandon);
  Hooks.once("ready", watchStageCues);
}
