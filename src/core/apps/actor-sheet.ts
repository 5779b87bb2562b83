import { type Game, gameOf } from "../games.ts";
import { notify, t } from "../i18n.ts";
import { setOverride } from "../overrides.ts";
import { valueAt } from "../referee/effects.ts";
import { refuse } from "../rules/refusal.ts";
import type { Shortcut } from "../shortcuts.ts";
import type { Actions } from "./actions.ts";
import type { Changes } from "./commit.ts";
import type { Drafts } from "./drafts.ts";
import { PrivateNotes } from "./private-notes.ts";
import { askForm, optionsOf } from "./prompt.ts";
import { enlivenSheet, keepNotes, save, type Sheet, SHEET_OPTIONS, SHEET_PARTS } from "./sheet.ts";
import { sheetActions, sheetChanges, sheetContext, sheetView } from "./sheet.ts";
import { partial } from "./templates.ts";

import api = foundry.applications.api;
import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

/** The frame of every actor sheet: header, panes, notes, and the GM's own pane. */
// @ts-expect-error -- comparing with this mixin is too deep for the compiler (TS2321); subclasses stay fully typed
export abstract class SogliaActorSheet extends api.HandlebarsApplicationMixin(ActorSheetV2) implements Sheet {
  static override DEFAULT_OPTIONS: object = SHEET_OPTIONS;
  static override PARTS = SHEET_PARTS;

  readonly body = "core/actor";
  readonly drafts: Drafts = {};
  /** The template beside the name, and that of each pane of its own. */
  protected abstract readonly header: string;
  protected abstract readonly panes: Record<string, string>;
  protected pane = "play";
  readonly #privateNotes = new PrivateNotes(this.document);

  get #game(): Game {
    return gameOf(this.document.type);
  }

  view(): object {
    const gm = game.user.isGM && !this.document.pack;
    const panes: Record<string, string | undefined> = { ...this.panes, notes: undefined, ...(gm && { gm: "core/gm" }) };
    const template = panes[this.pane];
    return {
      ...sheetView(this),
      header: partial(this.header),
      pane: this.pane,
      paneBody: template && partial(template),
      panes: optionsOf(Object.keys(panes), "Pane", this.pane),
      ...(gm && this.pane === "gm" && { overrides: this.#overrides(), privateNotes: this.#privateNotes.view() }),
    };
  }

  #overrides(): object[] {
    const { system } = this.document;
    return ("overrides" in system ? system.overrides() : []).map(({ target, path, label, subject, max, choices }) => {
      const value = valueAt(target.uuid, path) ?? 0;
      const options = choices && optionsOf(choices.values, choices.prefix, value);
      return { name: `override:${target.uuid}:${path}`, label: t(label), subject, value, max, options };
    });
  }

  protected item(id: string): Item {
    return this.document.items.get(id) ?? refuse("itemGone");
  }

  actions(): Actions {
    return {
      ...sheetActions(this),
      pane: (pane) => {
        this.pane = pane;
        return this.render();
      },
      openNotes: () => this.#privateNotes.open().finally(() => this.render()),
      editItem: (id) => (this.item(id).sheet as api.ApplicationV2 | null)?.render({ force: true }),
      deleteItem: (id) => {
        const item = this.item(id);
        const form = { text: t(`Sheet.deleteText.${item.type}`, { name: item.name }), confirm: t("Sheet.delete") };
        return askForm(this.#game.id, t("Sheet.deleteTitle"), form, () => item.delete());
      },
    };
  }

  changes(): Changes {
    return {
      ...sheetChanges(this),
      item: (value, id = "", path = "") => save(this.item(id), path, value),
      override: (value, target = "", path = "") => setOverride({ target, path, value: value ?? 0 }),
      privateNotes: (text) => this.#privateNotes.write(String(text)),
    };
  }

  /** What a dropped item becomes on this sheet. */
  protected arriving(item: Item): Item.CreateData {
    return game.items.fromCompendium(item) as Item.CreateData;
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    if (!this.isEditable) return null;
    if (item.parent?.uuid === this.document.uuid) return super._onDropItem(event, item);
    if (this.#game.itemTypes.includes(item.type))
      return (await Item.implementation.create(this.arriving(item), { parent: this.document })) ?? null;
    notify("warn", t("Refusal.wrongItem", { name: item.name }));
    return null;
  }

  protected override _configureRenderOptions(options: object): void {
    super._configureRenderOptions(options);
    keepNotes(this, options);
  }

  protected override _prepareContext(options: object): Promise<ActorSheetV2.RenderContext> {
    return sheetContext(this, options) as Promise<ActorSheetV2.RenderContext>;
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    if (enlivenSheet(this)) this.element.addEventListener("dragstart", (event) => this.#dragShortcut(event));
  }

  #dragShortcut({ target, dataTransfer }: DragEvent): void {
    const { command, label = "" } = (target as HTMLElement).dataset ?? {};
    if (!command) return;
    const shortcut: Shortcut = {
      type: "soglia",
      name: `${this.document.name}: ${label}`,
      command,
      actor: this.document.uuid,
    };
    dataTransfer?.setData("text/plain", JSON.stringify(shortcut));
  }
}
