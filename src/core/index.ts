import { addLiveRegion } from "./apps/announce.ts";
import { showBar } from "./apps/bar.ts";
import { loadWindowsEarly, registerDiagnostics, welcomeIfNew } from "./apps/open.ts";
import { loadTemplates } from "./apps/templates.ts";
import { watch, watchDocuments } from "./apps/watch.ts";
import { registerCard } from "./chat/card.ts";
import { SogliaMessage } from "./chat/message.ts";
import { noteCard } from "./chat/note.ts";
import { repaintLiveCards } from "./chat/paint.ts";
import { SogliaActor, SogliaItem } from "./documents.ts";
import { type Game, GAMES } from "./games.ts";
import { notify, t } from "./i18n.ts";
import { isNewerWorld } from "./migrations.ts";
import { startReferee } from "./referee/commands.ts";
import { answerPings } from "./referee/ping.ts";
import { listShownSettings, registerSettings } from "./settings.ts";
import { registerShortcuts } from "./shortcuts.ts";

const TEMPLATES =
  "window card note chronicle notes actor identity gm form select checks bar panel member welcome diagnostics".split(
    " ",
  );

/** For the `init` hook. */
export function register(...games: Game[]): void {
  GAMES.push(...games);
  CONFIG.Actor.documentClass = SogliaActor;
  CONFIG.Item.documentClass = SogliaItem;
  CONFIG.ChatMessage.documentClass = SogliaMessage;
  registerCard(noteCard);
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
