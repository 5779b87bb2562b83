// What actor and item sheets share: saving one field at a time, the picture, and the rich-text notes.

import { attempt } from "../i18n.ts";
import { refuse } from "../rules/refusal.ts";
import type { Actions } from "./actions.ts";
import type { Changes, FieldValue } from "./commit.ts";
import { contextOf, enliven, MAIN_PART, type Screen } from "./screen.ts";
import { templatePath } from "./templates.ts";

export interface Sheet extends Screen {
  readonly document: Actor | Item;
  readonly isEditable: boolean;
}

export const SHEET_PARTS = { main: MAIN_PART, notes: { template: templatePath("core/notes") } };

export const SHEET_OPTIONS = {
  classes: ["soglia-app"],
  window: { resizable: true },
  // Foundry would submit the whole form, and with it values that someone else has changed since.
  form: { submitOnChange: false, handler: (): Promise<void> => Promise.resolve() },
};

export async function save(
  document: Actor | Item | undefined,
  path: string,
  value: FieldValue | string[],
): Promise<void> {
  if (!document?.isOwner) refuse("notYours");
  if (path === "name" && !value) refuse("blank");
  await (document as Actor).update({ [path]: value });
}

/** A field named `self:<path>` saves to the sheet's own document. */
export function sheetChanges({ document }: Sheet): Changes {
  return { self: (value, path = "") => save(document, path, value) };
}

export function sheetActions({ document }: Sheet): Actions {
  const callback = (path: string): Promise<void> => attempt(() => save(document, "img", path));
  const Picker = foundry.applications.apps.FilePicker.implementation;
  return { picture: () => new Picker({ type: "image", current: document.img ?? "", callback }).browse() };
}

export function sheetView({ document, isEditable }: Sheet): object {
  return {
    name: document.name,
    img: document.img,
    editable: isEditable,
    limited: document.limited,
    gm: game.user.isGM,
  };
}

function notesOf({ document }: Sheet): string {
  return document.limited || !("notes" in document.system) ? "" : String(document.system.notes);
}

const notesShown = new WeakMap<Sheet, string>();

/** Leaves the notes out of a render unless they have changed, and always while someone is writing in them. */
export function keepNotes(sheet: Sheet, options: { isFirstRender?: boolean; parts?: string[] }): void {
  const notes = JSON.stringify([notesOf(sheet), sheet.isEditable, sheet.document.limited]);
  const writing =
    !options.isFirstRender && sheet.element.querySelector<HTMLElement & { open: boolean }>("prose-mirror")?.open;
  if (options.isFirstRender || (notes !== notesShown.get(sheet) && !writing)) notesShown.set(sheet, notes);
  else options.parts = options.parts?.filter((part) => part !== "notes");
}

export async function sheetContext(sheet: Sheet, { parts }: { parts?: string[] }): Promise<object> {
  const { document } = sheet;
  const notes = notesOf(sheet);
  const enriched =
    parts?.includes("notes") &&
    (await foundry.applications.ux.TextEditor.implementation.enrichHTML(notes, {
      secrets: document.isOwner,
      relativeTo: document,
    }));
  return { ...(await contextOf(sheet)), notes, enriched, uuid: document.uuid };
}

/** Call after Foundry's own `_onRender`. Says whether the sheet has just been opened. */
export function enlivenSheet(sheet: Sheet): boolean {
  const { element } = sheet;
  // Foundry disables every control of a sheet that the user cannot edit, and some of ours edit nothing.
  for (const control of element.querySelectorAll<HTMLButtonElement>("[data-always]")) control.disabled = false;
  if (!enliven(sheet)) return false;
  element.addEventListener("change", ({ target }) => {
    const editor = target as HTMLInputElement;
    if (editor.matches("prose-mirror")) void attempt(() => save(sheet.document, "system.notes", editor.value));
  });
  return true;
}

export function registerSheet(
  kind: typeof Actor | typeof Item,
  type: string,
  sheet: foundry.applications.api.DocumentSheetV2.AnyConstructor,
): void {
  const options = { types: [type], makeDefault: true, label: `TYPES.${kind.documentName}.${type}` };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(kind, "soglia", sheet, options);
}
