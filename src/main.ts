import { caosApi } from "./caos/api.ts";
import { caos } from "./caos/index.ts";
import { chronicleApi } from "./core/apps/chronicle/api.ts";
import { openPanel } from "./core/apps/panel.ts";
import { runCommand } from "./core/apps/shortcuts.ts";
import { registerStage } from "./core/apps/stage-setup.ts";
import { openStage } from "./core/apps/stage.ts";
import { moveOnMessage } from "./core/chat/move.ts";
import { translated } from "./core/foundry/i18n.ts";
import { register, start } from "./core/index.ts";
import { wulfachApi } from "./wulfach/api.ts";
import { wulfach } from "./wulfach/index.ts";

Hooks.once("init", () => {
  register(wulfach, caos);
  registerStage();
  Object.assign(game, {
    soglia: {
      wulfach: wulfachApi,
      caos: caosApi,
      chronicle: chronicleApi,
      move: translated(moveOnMessage),
      command: runCommand,
      openPanel,
      openStage: translated(openStage),
    },
  });
  Hooks.once("ready", start);
});
