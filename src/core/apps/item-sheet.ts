import type { FormField } from "../forms/drafts.ts";
import { saveSheetField } from "../forms/save-field.ts";
import { type RenderContext, type RenderOptions, SogliaMixin } from "./mixin.ts";
import { NotesEditor } from "./notes-editor.ts";
import { SHEET_OPTIONS, sheetContext, type SheetMembers } from "./sheet-parts.ts";

/** The frame of every item sheet. A subclass adds its `body` part before the notes. */
export abstract class SogliaItemSheet extends SogliaMixin<SheetMembers<Item>>(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS: object = SHEET_OPTIONS;

  readonly #notes = new NotesEditor(this);

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    return { ...(await super._prepareContext(options)), ...sheetContext(this.document) };
  }

  override async _preparePartContext(partId: string, context: RenderContext): Promise<RenderContext> {
    return partId === "notes" ? { ...context, ...(await this.#notes.context()) } : context;
  }

  override _saveField(field: FormField, text: string): unknown {
    return saveSheetField(this.document, field, text);
  }

  override _savesField(field: FormField): boolean {
    return !("search" in field.dataset);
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
}
