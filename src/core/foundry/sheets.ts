import { refuse } from "../rules/refusal.ts";
import { actorAt } from "./people.ts";

/** The types lose sight of a sheet's base class in the mixin. */
export function asSheetClass(sheet: object): foundry.applications.api.DocumentSheetV2.AnyConstructor {
  return sheet as foundry.applications.api.DocumentSheetV2.AnyConstructor;
}

export function registerSheet(kind: typeof Actor | typeof Item, type: string, sheet: object): void {
  const options = { types: [type], makeDefault: true, label: `TYPES.${kind.documentName}.${type}` };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(kind, "soglia", asSheetClass(sheet), options);
}

export function showSheet({ sheet }: Actor | Item | JournalEntry | JournalEntryPage | ActiveEffect): unknown {
  return (sheet as foundry.applications.api.ApplicationV2 | null)?.render({ force: true });
}

export async function openSheet(uuid: string, tab?: string): Promise<void> {
  const actor = actorAt(uuid) ?? refuse("actorGone");
  await showSheet(actor);
  const sheet = actor.sheet as foundry.applications.api.ApplicationV2 | null;
  // A module's sheet may have no such tab.
  if (tab && sheet?.element.querySelector(`.tabs [data-tab="${tab}"]`)) sheet.changeTab(tab, "primary");
}
