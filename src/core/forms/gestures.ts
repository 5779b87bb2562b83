// A redraw between a press and its release would swallow the click, and one during an accent would break the letter.

const LONGEST_GESTURE_MS = 1500;
const GESTURES = { pointerdown: ["pointerup", "pointercancel"], compositionstart: ["compositionend"] };

const underWay = new WeakMap<HTMLElement, Promise<void>>();

function begin(root: HTMLElement, endings: string[]): void {
  const gesture = new Promise<void>((resolve) => {
    const end = (): void => {
      for (const type of endings) root.ownerDocument.removeEventListener(type, endSoon, true);
      if (underWay.get(root) === gesture) underWay.delete(root);
      resolve();
    };
    // The click, or the finished letter, comes just after the event that ends its gesture.
    const endSoon = (): void => void setTimeout(end);
    for (const type of endings) root.ownerDocument.addEventListener(type, endSoon, true);
    setTimeout(end, LONGEST_GESTURE_MS);
  });
  underWay.set(root, gesture);
}

export function watchGestures(root: HTMLElement): void {
  for (const [start, endings] of Object.entries(GESTURES)) root.addEventListener(start, () => begin(root, endings));
}

/** What a redraw of these elements must wait for, if anything. */
export function gestureIn(roots: HTMLElement[]): Promise<void> | undefined {
  return roots.map((root) => underWay.get(root)).find(Boolean);
}

/** For a window that a click has just opened. The second half of a double click would take the focus from it. */
export function keepFocusThroughDoubleClick(page: Document): void {
  const onNextPress = (event: MouseEvent): void => void (event.detail > 1 && event.preventDefault());
  page.addEventListener("mousedown", onNextPress, { capture: true, once: true });
}
