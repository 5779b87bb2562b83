// Drafts that outlast a reload which Soglia itself asks for. Dialogs have none here, since they can hold secrets.

import type { Drafts } from "./drafts.ts";

const STORAGE_KEY = "soglia.drafts";

const inUse = new Map<string, Drafts>();
let fromLastPage: Record<string, Drafts> | undefined;

function takeFromLastPage(): Record<string, Drafts> {
  const stored = sessionStorage.getItem(STORAGE_KEY);
  sessionStorage.removeItem(STORAGE_KEY);
  return JSON.parse(stored ?? "{}") as Record<string, Drafts>;
}

/** The drafts of the sheet or chat card with that id. */
export function draftsFor(id: string): Drafts {
  fromLastPage ??= takeFromLastPage();
  const drafts = inUse.get(id) ?? fromLastPage[id] ?? {};
  inUse.set(id, drafts);
  return drafts;
}

export function keepDraftsForReload(): void {
  const typed = [...inUse].filter(([, drafts]) => Object.keys(drafts).length > 0);
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ ...fromLastPage, ...Object.fromEntries(typed) }));
}
