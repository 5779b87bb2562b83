// What the sheets of actors and of items share.

import { clickHandlers } from "../forms/actions.ts";
import { saveValue } from "../forms/save-field.ts";
import { notifyOnError } from "../foundry/i18n.ts";
import { templatePath } from "../foundry/templates.ts";
import type { RenderContext } from "./mixin.ts";

/** The members of Foundry's sheets that ours use. */
export interface SheetMembers<Document> {
  readonly document: Document;
  readonly isEditable: boolean;
}

function pickImage({ document, isEditable }: SheetMembers<Actor | Item>): unknown {
  if (!isEditable) return undefined;
  const callback = (path: string): Promise<void> => notifyOnError(() => saveValue(document, "img", path));
  const Picker = foundry.applications.apps.FilePicker.implementation;
  return new Picker({ type: "image", current: document.img ?? "", callback }).browse();
}

export const SHEET_OPTIONS = {
  window: { resizable: true },
  // Foundry would submit the whole form, and with it values that someone else has changed since.
  form: { submitOnChange: false, handler: (): Promise<void> => Promise.resolve() },
  actions: clickHandlers<SheetMembers<Actor | Item>>({
    // Foundry's own saves the picture by submitting the form.
    editImage() {
      return pickImage(this);
    },
  }),
};

export const NOTES_PART = { template: templatePath("core/notes"), scrollable: [""] };

/** What every sheet adds to Foundry's context. Fields take their labels from `systemFields`, and their values from `source`. */
export function sheetContext({ name, img, limited, uuid, system }: Actor | Item): RenderContext {
  const systemFields = system instanceof foundry.abstract.TypeDataModel ? system.schema.fields : {};
  return { name, img, limited, uuid, systemFields, gm: game.user.isGM };
}
