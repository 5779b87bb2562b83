// A redraw replaces the focused element. This hands its focus, text and caret to the one that takes its place.

import { asField, type FormField, keyOf, showDraft, textOf } from "./drafts.ts";

interface Held {
  element: HTMLElement;
  ancestors: HTMLElement[];
  /** The id of the chat card that it is on. */
  card: string | undefined;
}

let held: Held | null = null;
let observer: MutationObserver | undefined;
/** An element forgets its scroll when it leaves the page. */
const scrolls = new WeakMap<Element, number>();

function partOf(element: HTMLElement): string | undefined {
  return element.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart;
}

function twinOf({ element, ancestors, card }: Held): HTMLElement | undefined {
  const around = ancestors.find((ancestor) => ancestor.isConnected);
  const scope = card
    ? (around?.closest<HTMLElement>("[data-card]") ?? around?.querySelector<HTMLElement>(`[data-card="${card}"]`))
    : around?.closest<HTMLElement>(".soglia");
  const controls = [...(scope?.querySelectorAll<HTMLElement>("[name]:enabled, [data-action]:enabled") ?? [])];
  const { action, arg, tab } = element.dataset;
  const alike = controls.filter(
    (other) =>
      keyOf(other) === keyOf(element) && other.dataset.action === action && (card || partOf(other) === partOf(element)),
  );
  // A button that is gone passes focus to its like or to the whole card, where a stray key does nothing.
  return alike.find(({ dataset }) => dataset.arg === arg && dataset.tab === tab) ?? alike[0] ?? scope ?? undefined;
}

function release(): void {
  held = null;
  observer?.disconnect();
}

/** A text that was selected whole, as it is after Tab, stays so even if it has changed. */
function copySelection({ selectionStart: start, selectionEnd: end, value }: FormField, field: FormField): void {
  if (typeof start !== "number") return;
  if (start === 0 && end === value.length) field.select();
  else field.setSelectionRange(start, end);
}

function restore(): void {
  if (!held || held.element.isConnected) return;
  const old = asField(held.element);
  const twin = twinOf(held);
  // Foundry inserts a chat card some time after we have drawn it, and more may have been typed by then.
  const isOnCard = held.card !== undefined;
  release();
  twin?.focus({ preventScroll: true });
  const field = asField(twin ?? null);
  if (!old || !field) return;
  if (isOnCard && "draft" in old.dataset) showDraft(field, textOf(old));
  copySelection(old, field);
  scrolls.set(field, (field.scrollTop = scrolls.get(old) ?? 0));
}

/** Gives the function that brings the focus back to where it is now, even after a redraw. */
export function holdFocus(): () => void {
  const was = held;
  return () => (was?.element.isConnected ? was.element : was && twinOf(was))?.focus();
}

export function keepFocus(root: HTMLElement): void {
  root.addEventListener("scroll", ({ target }) => scrolls.set(target as Element, (target as Element).scrollTop), true);
  root.addEventListener("focusin", ({ target }) => {
    // Foundry may have focused the twin already, without its text.
    restore();
    const element = target as HTMLElement;
    if (
      element.closest("prose-mirror") ||
      element.closest(".soglia") !== root ||
      element.ownerDocument.activeElement !== element
    )
      return;
    const ancestors: HTMLElement[] = [];
    for (let up = element.parentElement; up; up = up.parentElement) ancestors.push(up);
    held = { element, ancestors, card: root.dataset.card };
    (observer ??= new MutationObserver(restore)).observe(element.ownerDocument.body, {
      childList: true,
      subtree: true,
    });
  });
  // A browser may report a removal as a blur too, just before it happens.
  root.addEventListener("focusout", ({ target }) =>
    queueMicrotask(() => {
      const element = held?.element;
      if (element === target && element.isConnected && element.ownerDocument.activeElement !== element) release();
    }),
  );
}
