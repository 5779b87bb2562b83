import { notifyOnError } from "../foundry/i18n.ts";
import { actorAt } from "../foundry/people.ts";
import { refuse } from "../rules/refusal.ts";
import { type Changes, commit } from "./commit.ts";
import { asField, type Drafts, textOf } from "./drafts.ts";
import { keepFocus } from "./focus.ts";

/** By the `data-do` of a button. Each is given the button's `data-arg`. */
export type Actions = Record<string, (arg: string) => unknown>;

export interface Behaviour {
  actions(): Actions | Promise<Actions>;
  changes?(): Changes;
  drafts: Drafts;
  typed(): void;
  isRepeat?(action: string): boolean;
}

function onClick(event: MouseEvent, behaviour: Behaviour): void {
  const button = (event.target as Element).closest<HTMLElement>("[data-do]");
  if (!button) return;
  const { do: action = "", arg = "", repeats } = button.dataset;
  // The second half of a double click may land on whatever has taken the first button's place.
  const doubled = event.detail > 1 && repeats === undefined;
  if (doubled || button.hasAttribute("aria-busy") || behaviour.isRepeat?.(action)) return;
  if (repeats === undefined) button.setAttribute("aria-busy", "true");
  void notifyOnError(async () => (await behaviour.actions())[action]?.(arg)).finally(() =>
    button.removeAttribute("aria-busy"),
  );
}

function onKey(event: KeyboardEvent, root: HTMLElement): void {
  // Foundry binds these to the canvas and the pause.
  if (["Tab", " ", "Enter"].includes(event.key)) event.stopPropagation();
  const field = asField(event.target);
  if (field && event.key === "Escape") {
    // Foundry would see no field in use, and close every window. The first Escape only leaves the field.
    event.stopPropagation();
    field.closest<HTMLElement>(".soglia")?.focus();
  }
  if (!field || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  const { enter } = field.dataset;
  if (!enter && !field.matches("input")) return;
  event.preventDefault();
  if (enter)
    (
      field.parentElement?.querySelector<HTMLElement>(`[data-do="${enter}"]`) ??
      root.querySelector<HTMLElement>(`[data-do="${enter}"]`)
    )?.click();
  else field.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Makes the buttons and fields inside an element work, however often its contents are replaced. */
export function listen(root: HTMLElement, behaviour: Behaviour): void {
  const { drafts } = behaviour;
  const committed = new WeakMap<EventTarget, string>();
  const save = ({ target, type }: Event): void => {
    const field = asField(target);
    if (!field || (type === "focusout" && !(field.name in drafts))) return;
    // A field that a redraw removes is not finished: its draft carries on in the new one.
    queueMicrotask(() => {
      if (!field.isConnected || committed.get(field) === textOf(field)) return;
      void notifyOnError(() => commit(field, behaviour.changes?.() ?? {}, drafts));
      committed.set(field, textOf(field));
    });
  };
  root.addEventListener("click", (event) => onClick(event, behaviour));
  root.addEventListener("keydown", (event) => onKey(event, root));
  root.addEventListener("change", save);
  root.addEventListener("focusout", save);
  // Coming back to a refused text and leaving it again is a new try.
  root.addEventListener("focusin", ({ target }) => target && committed.delete(target));
  root.addEventListener("input", ({ target }) => {
    const field = asField(target);
    if (!field) return;
    committed.delete(field);
    drafts[field.name] = textOf(field);
    field.dataset.draft = "";
    behaviour.typed();
  });
  keepFocus(root);
}

export function showSheet({ sheet }: Actor | Item | JournalEntry): unknown {
  return (sheet as foundry.applications.api.ApplicationV2 | null)?.render({ force: true });
}

export function openSheet(uuid: string): unknown {
  return showSheet(actorAt(uuid) ?? refuse("actorGone"));
}
