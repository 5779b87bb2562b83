import { clickHandlers } from "../forms/actions.ts";
import type { FormField } from "../forms/drafts.ts";
import { saveSheetField } from "../forms/save-field.ts";
import { gameOf } from "../foundry/games.ts";
import { notify, t } from "../foundry/i18n.ts";
import { showSheet } from "../foundry/sheets.ts";
import { templatePath } from "../foundry/templates.ts";
import { refuse } from "../rules/refusal.ts";
import { correctionsView } from "./corrections-view.ts";
import { askForm } from "./dialog.ts";
import { EFFECT_ACTIONS } from "./effect-actions.ts";
import { effectsView } from "./effects-view.ts";
import { type Parts, type RenderContext, type RenderOptions, SogliaMixin } from "./mixin.ts";
import { NotesEditor } from "./notes-editor.ts";
import { printActor } from "./paper/print.ts";
import { PrivateNotesField } from "./private-notes-field.ts";
import { NOTES_PART, SHEET_OPTIONS, sheetContext, type SheetMembers } from "./sheet-parts.ts";
import { dragShortcut } from "./shortcuts.ts";

interface ActorSheetMembers extends SheetMembers<Actor> {
  _onDropItem(event: DragEvent, item: Item): Promise<unknown>;
}

/** The `PARTS` of an actor sheet, given its header's template and that of each of its own tabs. */
export function actorParts(header: string, tabs: Record<string, string>): Parts {
  const own = Object.entries(tabs).map(
    ([id, name]) => [id, { template: templatePath(name), scrollable: [""] }] as const,
  );
  return {
    header: { template: templatePath(header) },
    tabs: { template: templatePath("core/tabs") },
    ...Object.fromEntries(own),
    notes: NOTES_PART,
    effects: { template: templatePath("core/effects"), scrollable: [""] },
    gm: { template: templatePath("core/gm"), scrollable: [""] },
  };
}

export function actorTabs(...own: string[]): object {
  return {
    primary: {
      tabs: [...own, "notes", "effects", "gm"].map((id) => ({ id })),
      initial: own[0],
      labelPrefix: "SOGLIA.Pane",
    },
  };
}

/** The frame of every actor sheet: its items, notes and effects, and the GM's own tab. */
export abstract class SogliaActorSheet extends SogliaMixin<ActorSheetMembers>(
  foundry.applications.sheets.ActorSheetV2,
) {
  static override DEFAULT_OPTIONS: object = {
    ...SHEET_OPTIONS,
    window: {
      ...SHEET_OPTIONS.window,
      controls: [{ icon: "fa-solid fa-print", label: "SOGLIA.Paper.print", action: "print", ownership: "OBSERVER" }],
    },
    actions: {
      ...SHEET_OPTIONS.actions,
      ...clickHandlers<SogliaActorSheet>({
        ...EFFECT_ACTIONS,
        print() {
          return printActor(this.document);
        },
        editItem(id) {
          return showSheet(this.itemWith(id));
        },
        deleteItem(id) {
          return this._askToDelete(this.itemWith(id));
        },
        openNotes() {
          return this.#privateNotes.open().finally(() => this.render());
        },
      }),
    },
  };

  readonly #notes = new NotesEditor(this);
  readonly #privateNotes = new PrivateNotesField(this);

  get #hasGMTab(): boolean {
    return game.user.isGM && !this.document.pack;
  }

  itemWith(id: string): Item {
    return this.document.items.get(id) ?? refuse("itemGone");
  }

  override _configureRenderParts(options: RenderOptions): Parts {
    if (this.document.limited) return { limited: { template: templatePath("core/limited") } };
    const parts = super._configureRenderParts(options);
    if (!this.#hasGMTab) delete parts.gm;
    return parts;
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const tabs = this._prepareTabs("primary");
    if (!this.#hasGMTab) delete tabs.gm;
    return {
      ...(await super._prepareContext(options)),
      ...sheetContext(this.document),
      tabs,
      effects: effectsView(this.document),
      ...(this.#hasGMTab && { corrections: correctionsView(this.document), privateNotes: this.#privateNotes.view() }),
    };
  }

  override async _preparePartContext(partId: string, context: RenderContext): Promise<RenderContext> {
    const tab = this._prepareTabs("primary")[partId];
    return { ...context, tab, ...(partId === "notes" && (await this.#notes.context())) };
  }

  override _saveField(field: FormField, text: string): unknown {
    return saveSheetField(this.document, field, text);
  }

  override _savesField(field: FormField): boolean {
    return !("search" in field.dataset);
  }

  override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
    this.#privateNotes.showIn(parts.gm);
    super._replaceHTML(parts, content, options);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    this.#notes.chooseParts(options);
  }

  override _onChangeForm(form: foundry.applications.api.ApplicationV2.FormConfiguration, event: Event): void {
    super._onChangeForm(form, event);
    this.#notes.onChange(event);
  }

  override async _preClose(options: object): Promise<void> {
    this.#notes.onClose();
    await super._preClose(options);
  }

  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#privateNotes.watchTyping(this.element);
    this.element.addEventListener("dragstart", (event) => dragShortcut(event, this.document));
  }

  override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    // With every control disabled, a keyboard could not scroll them.
    if (!this.isEditable) for (const tab of this.element.querySelectorAll<HTMLElement>(".tab")) tab.tabIndex = 0;
  }

  override changeTab(tab: string, group: string, options?: object): void {
    super.changeTab(tab, group, options);
    for (const button of this.element.querySelectorAll<HTMLElement>("[data-action=tab]"))
      button.setAttribute("aria-pressed", String(button.dataset.tab === tab));
  }

  override async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.isEditable) return null;
    if (item.parent?.uuid === this.document.uuid) return super._onDropItem(event, item);
    const belongsHere = gameOf(this.document.type).itemTypes.includes(item.type);
    if (!belongsHere) return notify("warn", t("Refusal.wrongItem", { name: item.name }));
    return Item.implementation.create(this._droppedItemData(item), { parent: this.document });
  }

  /** What a dropped item becomes on this sheet. */
  _droppedItemData(item: Item): Item.CreateData {
    return game.items.fromCompendium(item) as Item.CreateData;
  }

  _askToDelete(item: Item): unknown {
    const form = { text: t(`Sheet.deleteText.${item.type}`, { name: item.name }), confirm: t("Sheet.delete") };
    return askForm(gameOf(this.document.type).id, t("Sheet.deleteTitle"), form, () => item.delete());
  }
}
