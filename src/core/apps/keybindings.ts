import { notifyOnError } from "../foundry/i18n.ts";
import { togglePanel } from "./panel.ts";
import { closeStage, openStage, theStage } from "./stage.ts";

/** Each is Shift and a letter, which users can change in Foundry's controls. */
const KEYS = {
  stage: { key: "KeyG", run: () => (theStage().rendered ? closeStage() : openStage()) },
  panel: { key: "KeyP", run: togglePanel },
  bar: { key: "KeyB", run: () => game.settings.set("soglia", "bar", !game.settings.get("soglia", "bar")) },
};

export function registerKeybindings(): void {
  for (const [name, { key, run }] of Object.entries(KEYS)) {
    game.keybindings.register("soglia", name, {
      name: `SOGLIA.Keys.${name}`,
      editable: [{ key, modifiers: ["SHIFT"] }],
      onDown() {
        void notifyOnError(run);
        return true;
      },
    });
  }
}
