// Much of what we show rests on other documents: a hero's sheet on the deck, an open act on the slips.

const watchers = new Set<() => void>();
let scheduled = false;

/** Calls back after anything at the table has changed. Gives the function that stops it. */
export function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** Resolves once something is true of the table, or when the time is up. */
export async function until(holds: () => boolean, ms: number): Promise<void> {
  if (holds()) return;
  let stop: (() => void) | undefined;
  await new Promise<void>((resolve) => {
    stop = watch(() => holds() && resolve());
    setTimeout(resolve, ms);
  });
  stop?.();
}

export function tableChanged(): void {
  if (scheduled) return;
  scheduled = true;
  setTimeout(() => {
    scheduled = false;
    for (const watcher of [...watchers]) watcher();
  });
}

const WATCHED = [
  "Actor",
  "Item",
  "Cards",
  "Card",
  "ChatMessage",
  "Combat",
  "Combatant",
  "User",
  "JournalEntry",
] as const;

/** What our views read of a token. Its position, light and the like change all the time, and draw nothing. */
const TOKEN_FIELDS = ["name", "hidden", "actorId", "actorLink", "delta", "texture", "disposition", "displayName"];

export function watchDocuments(): void {
  for (const name of WATCHED) {
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${name}`, tableChanged);
  }
  Hooks.on("createToken", tableChanged);
  Hooks.on("deleteToken", tableChanged);
  Hooks.on("updateToken", (_token, changed) => {
    if (TOKEN_FIELDS.some((field) => field in changed)) tableChanged();
  });
  Hooks.on("userConnected", tableChanged);
}
