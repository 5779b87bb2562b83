import type { ClientDocument } from "../documents/client-document.ts";
import type { ApplicationV2 } from "./application.ts";

type Sheet = typeof ApplicationV2;
type Options = { types?: string[]; makeDefault?: boolean };

const registered: (Options & { documentName: string; sheet: Sheet })[] = [];

export const DocumentSheetConfig = {
  registerSheet({ documentName }: typeof ClientDocument, _scope: string, sheet: Sheet, options: Options = {}): void {
    registered.push({ ...options, documentName, sheet });
  },
};

/** Foundry has no sheet of its own for an Actor or an Item, so there may be none. */
export function sheetClassFor({ documentName, type }: ClientDocument): Sheet | undefined {
  const fitting = registered.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.sheet;
}
