import { waitingCards } from "../chat/waiting.ts";
import { clickHandlers } from "../forms/actions.ts";
import type { FormField } from "../forms/drafts.ts";
import type { SaveField } from "../forms/field-saver.ts";
import { GAMES, shownGames } from "../foundry/games.ts";
import { addSamples, packFor } from "../foundry/samples.ts";
import { openSheet, showSheet } from "../foundry/sheets.ts";
import { templatePath } from "../foundry/templates.ts";
import { CHRONICLE_ID } from "../referee/chronicle/chronicle-pages.ts";
import { refuse } from "../rules/refusal.ts";
import { gameClickHandlers, windowsOf } from "./game-windows.ts";
import { isKeyReminderDue, KEY_REMINDER_ACTIONS } from "./key-window.ts";
import { type Parts, type RenderContext, type RenderOptions, SogliaMixin } from "./mixin.ts";
import { saveBook } from "./paper/book.ts";
import { showOnStage } from "./stage.ts";
import { underBar } from "./under-bar.ts";
import { waitingView } from "./waiting-view.ts";

async function openRules(id: string): Promise<unknown> {
  const journals = (await packFor("rules").getDocuments()) as JournalEntry[];
  return showSheet(journals.find((journal) => journal.getFlag("soglia", "game") === id) ?? refuse("noJournal"));
}

/** The whole table on one screen: whom it waits for, and a part for each game. */
class TablePanel extends SogliaMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    id: "soglia-panel",
    window: { title: "SOGLIA.Panel.title", resizable: true },
    position: { width: 780 },
    actions: clickHandlers({
      sheet: (uuid) => openSheet(uuid),
      stage: showOnStage,
      samples: (id) => addSamples(GAMES.filter((added) => added.id === id)),
      chronicle: () => showSheet(game.journal.get(CHRONICLE_ID) ?? refuse("noJournal")),
      book: saveBook,
      rules: openRules,
      ...KEY_REMINDER_ACTIONS,
    }),
  };

  /** A world of one game shows nothing in the other's style. */
  override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const { id } of GAMES) this.element.classList.toggle(id, id === game.settings.get("soglia", "game"));
  }

  override _configureRenderParts(): Parts {
    const games = shownGames().map(({ id }) => [id, { template: templatePath(`${id}/panel`) }] as const);
    return { waiting: { template: templatePath("core/panel") }, ...Object.fromEntries(games) };
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    return {
      ...(await super._prepareContext(options)),
      sections: shownGames().map(({ id }) => ({ id, ...windowsOf({ id }).panel() })),
      keyReminder: isKeyReminderDue(),
      waiting: waitingCards().map(waitingView),
      chronicle: game.journal.has(CHRONICLE_ID),
    };
  }

  /** With a large party a game's part is slow to draw, so a check leaves Wulfach's alone. */
  override _fingerprints({ sections, ...head }: RenderContext): Record<string, string> {
    const games = sections as { id: string }[];
    const shown = games.map(({ id }) => id);
    const parts = games.map((section) => [section.id, JSON.stringify([shown, section])] as const);
    return { waiting: JSON.stringify([shown, head]), ...Object.fromEntries(parts) };
  }

  override async _preparePartContext(partId: string, context: RenderContext): Promise<RenderContext> {
    return { ...context, ...(context.sections as { id: string }[]).find(({ id }) => id === partId) };
  }

  #saverOf(field: FormField): SaveField | undefined {
    const owner = GAMES.find(({ id }) => field.closest(`[data-application-part="${id}"]`));
    return owner && windowsOf(owner).saveField;
  }

  override _savesField(field: FormField): boolean {
    return this.#saverOf(field) !== undefined;
  }

  override _saveField(field: FormField, text: string): unknown {
    return this.#saverOf(field)?.(field, text);
  }
}

let panel: TablePanel | undefined;

export function openPanel(): Promise<unknown> {
  // It leaves the bar and the hotbar in view.
  panel ??= new TablePanel({
    actions: gameClickHandlers(),
    position: { top: underBar(), height: Math.min(760, innerHeight - 130) },
  });
  return panel.render({ force: true });
}

export function togglePanel(): Promise<unknown> {
  return panel?.rendered ? panel.close() : openPanel();
}
