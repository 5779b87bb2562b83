/** What one seat saw of one step. Times are on the machine's clock, which all seats share. */
export interface Sighting {
  began: number;
  /** Whether the page changed in answer to the click before the next frame. */
  answered: boolean;
  /** When the frame with the new or changed chat card had been painted. */
  painted: number;
  /** When the last document changed, the chronicle aside. */
  landed: number;
  /** How many different cards were drawn. */
  cards: number;
}

export interface Probe {
  arm(): void;
  begin(): void;
  /** Resolves once a card has been painted. */
  painted(): Promise<void>;
  read(): Sighting;
}

declare const Hooks: { on(name: string, listener: (document: { id: string }, html: HTMLElement) => void): void };

/** Runs inside a seat's page, so it stands alone. */
export function installProbe(): void {
  const now = (): number => performance.timeOrigin + performance.now();
  const blank = (): Sighting => ({ began: 0, answered: false, painted: 0, landed: 0, cards: 0 });
  const drawn = new Set<string>();
  let seen = blank();
  let changed = false;
  let painted = Promise.resolve();
  let onPainted = (): void => undefined;

  new MutationObserver((records) => {
    for (const { target, type } of records) {
      const card = (target as HTMLElement).closest<HTMLElement>("[data-card]")?.dataset.card;
      if (card && type === "childList") drawn.add(card);
      changed = true;
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });

  const onClick = (): void => {
    [seen.began, changed] = [now(), false];
    requestAnimationFrame(() => (seen.answered = changed));
  };
  addEventListener("click", onClick, true);

  Hooks.on("renderChatMessageHTML", ({ id }) => {
    drawn.add(id);
    // A message posted from an animation frame arrives after that frame has been painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      seen.painted ||= now();
      onPainted();
      port1.close();
    };
    requestAnimationFrame(() => port2.postMessage(null));
  });
  for (const name of ["ChatMessage", "Actor", "Item", "Cards", "Card", "Combat", "Combatant"]) {
    for (const change of ["create", "update"]) Hooks.on(change + name, () => (seen.landed = now()));
  }

  const probe: Probe = {
    arm() {
      seen = blank();
      drawn.clear();
      painted = new Promise((resolve) => (onPainted = resolve));
    },
    begin: () => void (seen.began = now()),
    painted: () => painted,
    read: () => ({ ...seen, cards: drawn.size }),
  };
  Object.assign(globalThis, { probe });
}
