// Foundry runs a hotbar macro for each half of a double click, and does not tell the macro of the click.

/** How long after a click the macro that it starts may reach us. */
const MACRO_DELAY_MS = 100;

const underWay = new Set<string>();
let lastStarted = "";
let doubleClickedAt = -Infinity;

export function watchDoubleClicks(): void {
  const onClick = ({ detail }: MouseEvent): void => void (doubleClickedAt = detail > 1 ? performance.now() : -Infinity);
  window.addEventListener("click", onClick, { capture: true });
}

/** Runs the action, unless an equal one is still under way or was started by the first half of this double click. */
export async function onceForRepeats(key: string, action: () => unknown): Promise<void> {
  const isSecondClick = key === lastStarted && performance.now() - doubleClickedAt < MACRO_DELAY_MS;
  if (isSecondClick || underWay.has(key)) return;
  lastStarted = key;
  underWay.add(key);
  try {
    await action();
  } finally {
    underWay.delete(key);
  }
}
