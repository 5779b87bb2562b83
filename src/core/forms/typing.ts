import { asField, type Drafts, type FormField, keyOf, textOf } from "./drafts.ts";
import { keepFocus } from "./focus.ts";
import { watchGestures } from "./gestures.ts";

export interface TypingListener {
  drafts: Drafts;
  /** Runs after each change to a draft. */
  typed(): void;
  /** Runs when the user leaves a field, picks from it, or presses Enter in it. */
  finished?(field: FormField): void;
}

/** Several buttons can share an action, as the difficulties and "Set" do. A field means the one beside it. */
function nearestButton(field: FormField, action: string, root: HTMLElement): HTMLElement | undefined {
  for (let around = field.parentElement; around && root.contains(around); around = around.parentElement) {
    const button = around.querySelector<HTMLElement>(`[data-action="${action}"]`);
    if (button) return button;
  }
  return undefined;
}

/** Enter presses the button that a field's `data-enter` names. In any other one-line field it finishes the text. */
function onEnter(event: KeyboardEvent, field: FormField, root: HTMLElement, listener: TypingListener): void {
  const { enter } = field.dataset;
  if (!enter && !field.matches("input, [data-one-line]")) return;
  event.preventDefault();
  if (enter) return nearestButton(field, enter, root)?.click();
  // The next digits are then a new number, and not more of this one.
  if (field.inputMode === "numeric") field.select();
  listener.finished?.(field);
}

/** Keeps what is typed inside an element, however often its contents are replaced. */
export function watchTyping(root: HTMLElement, listener: TypingListener): void {
  // A window can hold a chat card, which keeps its own drafts.
  const ownField = ({ target }: Event): FormField | null => {
    const field = asField(target);
    return field?.closest(".soglia") === root ? field : null;
  };
  const keep = (field: FormField): void => {
    listener.drafts[keyOf(field)] = textOf(field);
    field.dataset.draft = "";
    listener.typed();
  };
  const onLeave = (event: Event): void => {
    const field = ownField(event);
    if (!field) return;
    // A script can change a field with no `input` event.
    if (event.type === "change" && !("draft" in field.dataset) && !isUntouched(field)) keep(field);
    // A field that a redraw removes is not finished: its draft carries on in the new one.
    queueMicrotask(() => field.isConnected && listener.finished?.(field));
  };
  root.addEventListener("input", (event) => {
    const field = ownField(event);
    if (field) keep(field);
  });
  root.addEventListener("change", onLeave);
  root.addEventListener("focusout", onLeave);
  root.addEventListener("keydown", (event) => {
    // Foundry binds these to the canvas and the pause.
    const isForControl = event.key === "Tab" || (event.target !== root && [" ", "Enter"].includes(event.key));
    if (isForControl) event.stopPropagation();
    const field = ownField(event);
    if (field && event.key === "Escape") {
      // Foundry would see no field in use, and close every window. The first Escape only leaves the field.
      event.stopPropagation();
      root.focus();
    }
    if (field && event.key === "Enter" && !event.shiftKey && !event.isComposing) onEnter(event, field, root, listener);
  });
  root.tabIndex = -1;
  keepFocus(root);
  watchGestures(root);
}

function isUntouched(field: FormField): boolean {
  return field.matches("input[type=text], textarea") && field.value === field.defaultValue;
}
