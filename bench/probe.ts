/** What one seat saw of one step. Times are on the machine's clock, which all seats share. */
export interface Sighting {
  began: number;
  /** When a card's first change had been painted, which may show a move as pending. */
  shown: number;
  /** When a card had been painted after its message arrived. */
  made: number;
}

declare const Hooks: { on(name: string, listener: (document: { id: string }) => void): void };

/** Puts `probe` in a seat's page. It runs there, so it stands alone. */
export function installProbe(): void {
  const now = (): number => performance.timeOrigin + performance.now();
  let seen: Sighting = { began: 0, shown: 0, made: 0 };
  let awaited = "";
  let hasArrived = false;

  // A message posted from an animation frame arrives after that frame has been painted.
  const painted = (): Promise<number> =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(now());
      requestAnimationFrame(() => port2.postMessage(null));
    });

  const drawsCard = ({ target, addedNodes }: MutationRecord): boolean =>
    !!(target as Element).closest("[data-card]") ||
    [...addedNodes].some((node) => node instanceof Element && node.matches("[data-card], :has([data-card])"));

  new MutationObserver(async (records) => {
    if (seen.made || !records.some(drawsCard)) return;
    const [sighting, isMade] = [seen, hasArrived];
    const time = await painted();
    sighting.shown ||= time;
    if (isMade) sighting.made ||= time;
  }).observe(document.body, { subtree: true, childList: true });

  const probe = {
    /** The messages created since the benchmark last took them. Scripts use it so as not to read the log. */
    posted: [] as { id: string }[],
    /** A step is made once a document of that kind has been written. */
    arm(documentName = "ChatMessage"): void {
      [seen, awaited, hasArrived] = [{ began: 0, shown: 0, made: 0 }, documentName, false];
    },
    begin: () => void (seen.began = now()),
    read: () => seen,
    painted,
  };
  addEventListener("click", probe.begin, true);
  Hooks.on("createChatMessage", (message) => probe.posted.push(message));
  for (const name of ["ChatMessage", "JournalEntryPage"])
    for (const change of ["create", "update"]) Hooks.on(change + name, () => (hasArrived ||= name === awaited));
  Object.assign(globalThis, { probe });
}
