import { showBar } from "./apps/bar.ts";
import { loadWindowsEarly, registerDiagnostics, welcomeIfNew } from "./apps/open.ts";
import { registerShortcuts } from "./apps/shortcuts.ts";
import { addLiveRegion } from "./chat/announce.ts";
import { registerCard } from "./chat/display.ts";
import { SogliaMessage } from "./chat/message.ts";
import { noteDisplay } from "./chat/note-display.ts";
import { repaintLiveCards } from "./chat/paint.ts";
import { SogliaActor, SogliaItem } from "./documents.ts";
import { type GameDefinition, GAMES } from "./foundry/games.ts";
import { notify, t } from "./foundry/i18n.ts";
import { isNewerWorld } from "./foundry/migrations.ts";
import { listShownSettings, registerSettings } from "./foundry/settings.ts";
import { loadTemplates } from "./foundry/templates.ts";
import { watch, watchDocuments } from "./foundry/watch.ts";
import { startReferee } from "./referee/commands.ts";
import { answerPings } from "./referee/ping.ts";

const TEMPLATES =
  "window card note chronicle notes actor identity gm form select checks bar panel member welcome diagnostics".split(
    " ",
  );

/** For the `init` hook. */
export function register(...games: GameDefinition[]): void {
  GAMES.push(...games);
  CONFIG.Actor.documentClass = SogliaActor;
  CONFIG.Item.documentClass = SogliaItem;
  CONFIG.ChatMessage.documentClass = SogliaMessage;
  registerCard(noteDisplay);
  registerSettings();
  for (const added of games) added.register();
  registerShortcuts();
  registerDiagnostics();
  const folders = [{ id: "core", templates: TEMPLATES }, ...games];
  loadTemplates(folders.flatMap(({ id, templates }) => templates.map((name) => `${id}/${name}`)));
}

/** For the `ready` hook. */
export function start(): void {
  listShownSettings();
  addLiveRegion();
  watchDocuments();
  watch(repaintLiveCards);
  loadWindowsEarly();
  void showBar();
  if (isNewerWorld()) return notify("error", t("Refusal.newerWorld"), true);
  startReferee();
  answerPings();
  welcomeIfNew();
}
