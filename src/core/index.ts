import { showBar } from "./apps/bar.ts";
import { registerChronicle } from "./apps/chronicle/register.ts";
import { registerDiagnostics } from "./apps/diagnostics/window.ts";
import { GAME_WINDOWS, type GameWindows } from "./apps/game-windows.ts";
import { registerKeyWindow } from "./apps/key-window.ts";
import { GAME_PAPER, type GamePaper } from "./apps/paper/game-paper.ts";
import { recoverPrivateNotes } from "./apps/private-notes.ts";
import { registerShortcuts } from "./apps/shortcuts.ts";
import { keepStatusInSight } from "./apps/status-view.ts";
import { welcomeIfNew } from "./apps/welcome.ts";
import { addLiveRegion } from "./chat/announce.ts";
import { registerCard } from "./chat/display.ts";
import { SogliaMessage } from "./chat/message.ts";
import { noteDisplay } from "./chat/note-display.ts";
import { repaint, repaintLiveCards } from "./chat/paint.ts";
import { SogliaActor, SogliaItem } from "./documents.ts";
import { type GameDefinition, GAMES } from "./foundry/games.ts";
import { notify, t } from "./foundry/i18n.ts";
import { isNewerWorld, registerMigration } from "./foundry/migrations.ts";
import { shareLanguage } from "./foundry/samples.ts";
import { listShownSettings, registerSettings } from "./foundry/settings.ts";
import { registerStatuses } from "./foundry/statuses.ts";
import { registerTemplates } from "./foundry/templates.ts";
import { giveSight } from "./foundry/tokens.ts";
import { watch, watchDocuments } from "./foundry/watch.ts";
import { startReferee } from "./referee/commands.ts";
import { answerPings } from "./referee/ping.ts";
import { openHiddenCards } from "./referee/secrets/opening.ts";
import { registerKeyRecord } from "./seal/key-record.ts";

export interface PlayableGame extends GameDefinition {
  windows: GameWindows;
  paper: GamePaper;
  /** Adds its types, sheets and settings to Foundry. */
  register(): void;
}

/** For the `init` hook. */
export function register(...games: PlayableGame[]): void {
  GAMES.push(...games);
  for (const { id, windows } of games) GAME_WINDOWS.set(id, windows);
  for (const { id, paper } of games) GAME_PAPER.set(id, paper);
  registerTemplates();
  CONFIG.Actor.documentClass = SogliaActor;
  CONFIG.Item.documentClass = SogliaItem;
  CONFIG.ChatMessage.documentClass = SogliaMessage;
  registerCard(noteDisplay);
  registerSettings();
  registerStatuses();
  registerKeyRecord();
  registerMigration(2, giveSight);
  for (const added of games) added.register();
  registerShortcuts();
  registerKeyWindow();
  registerDiagnostics();
  registerChronicle();
}

/** For the `ready` hook. */
export function start(): void {
  listShownSettings();
  addLiveRegion();
  watchDocuments();
  watch(repaintLiveCards);
  keepStatusInSight();
  void showBar();
  if (isNewerWorld()) return notify("error", t("Refusal.newerWorld"), true);
  startReferee();
  openHiddenCards(repaint);
  recoverPrivateNotes();
  answerPings();
  shareLanguage();
  welcomeIfNew();
}
