// A redraw in the middle of a gesture would swallow a click, break an accent, or keep Tab from leaving its field.

const LONGEST_GESTURE_MS = 1500;
/** The event that starts each, and those that end it. The focus moves within one task, so it needs none. */
const GESTURES = {
  pointerdown: ["pointerup", "pointercancel"],
  compositionstart: ["compositionend"],
  change: [],
  focusout: [],
};

const underWay = new WeakMap<HTMLElement, Set<Promise<void>>>();

function begin(root: HTMLElement, endings: string[]): void {
  const gestures = underWay.get(root) ?? new Set();
  const gesture = new Promise<void>((resolve) => {
    const end = (): void => {
      for (const type of endings) root.ownerDocument.removeEventListener(type, endSoon, true);
      gestures.delete(gesture);
      resolve();
    };
    // The click, or the finished letter, comes just after the event that ends its gesture.
    const endSoon = (): void => void setTimeout(end);
    for (const type of endings) root.ownerDocument.addEventListener(type, endSoon, true);
    setTimeout(end, endings.length ? LONGEST_GESTURE_MS : 0);
  });
  underWay.set(root, gestures.add(gesture));
}

export function watchGestures(root: HTMLElement): void {
  for (const [start, endings] of Object.entries(GESTURES))
    root.addEventListener(start, () => begin(root, endings), { capture: true });
}

/** What a redraw of these elements must wait for, if anything. */
export function gestureIn(roots: HTMLElement[]): Promise<unknown> | undefined {
  const gestures = roots.flatMap((root) => [...(underWay.get(root) ?? [])]);
  return gestures.length ? Promise.all(gestures) : undefined;
}

/** For a window that a click has just opened. The second half of a double click would take its focus, and cover it. */
export function outlastDoubleClick(page: Document, bringToFront?: () => void): void {
  const onNextPress = (event: MouseEvent): void => {
    if (event.detail < 2) return;
    event.preventDefault();
    bringToFront?.();
  };
  page.addEventListener("mousedown", onNextPress, { capture: true, once: true });
}
