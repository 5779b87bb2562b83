// A redraw replaces the focused element. This hands its focus, text and caret to the one that takes its place.

import { asField, show, textOf } from "./drafts.ts";

let held: { element: HTMLElement; ancestors: HTMLElement[]; card: string | undefined } | null = null;
let observer: MutationObserver | undefined;
/** An element forgets its scroll when it leaves the page. */
const scrolls = new WeakMap<Element, number>();

function twinOf({ element, ancestors, card }: NonNullable<typeof held>): HTMLElement | undefined {
  const around = ancestors.find((ancestor) => ancestor.isConnected);
  const scope = card
    ? (around?.closest("[data-card]") ?? around?.querySelector(`[data-card="${card}"]`))
    : around?.closest(".soglia-app");
  const controls = [...(scope?.querySelectorAll<HTMLElement>("[name]:enabled, [data-do]:enabled") ?? [])];
  const same = (attribute: string) => (other: HTMLElement) =>
    other.getAttribute(attribute) === element.getAttribute(attribute);
  const alike = controls.filter(same("name")).filter(same("data-do"));
  // A button that is gone passes focus to its like or to the whole card, where a stray key does nothing.
  return (
    alike.find(same("data-arg")) ??
    alike[0] ??
    (scope?.matches("[tabindex]")
      ? (scope as HTMLElement)
      : (scope?.querySelector<HTMLElement>(".soglia") ?? undefined))
  );
}

function release(): void {
  held = null;
  observer?.disconnect();
}

function restore(): void {
  if (!held || held.element.isConnected) return;
  const old = asField(held.element);
  const twin = twinOf(held);
  release();
  twin?.focus({ preventScroll: true });
  const field = asField(twin ?? null);
  if (!old || !field) return;
  if (old.dataset.draft !== undefined) show(field, textOf(old));
  if (typeof old.selectionStart === "number") field.setSelectionRange(old.selectionStart, old.selectionEnd);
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
    if (element.closest("prose-mirror") || element.ownerDocument.activeElement !== element) return;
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
