// Much of what we show rests on other documents: a hero's sheet on the deck, an open act on the slips.

const watchers = new Set<() => void>();
let scheduled = false;

/** Calls back after anything at the table has changed. Gives the function that stops it. */
export function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

export function tableChanged(): void {
  if (scheduled) return;
  scheduled = true;
  setTimeout(() => {
    scheduled = false;
    for (const watcher of [...watchers]) watcher();
  });
}

export function watchDocuments(): void {
  for (const name of [
    "Actor",
    "Item",
    "Cards",
    "Card",
    "ChatMessage",
    "Token",
    "Combat",
    "User",
    "JournalEntry",
  ] as const) {
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${name}`, tableChanged);
  }
  Hooks.on("userConnected", tableChanged);
}
