import { ui } from "../state.ts";

export type Child = Node | string | false | null | undefined | Child[];

/** Builds an element. Strings are text; only `innerHTML` is markup. An `on…` handler's failure becomes a notification. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, unknown> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "innerHTML") element.innerHTML = String(value);
    else if (typeof value === "function")
      element.addEventListener(name.slice(2), (event) => reporting(() => value(event)));
    else if (value !== false && value !== undefined && value !== null)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

export const nodes = (children: Child[]): (Node | string)[] =>
  children.flatMap((child) => (Array.isArray(child) ? nodes(child) : child || []));

async function reporting(task: () => unknown): Promise<void> {
  try {
    await task();
  } catch (error) {
    ui.notifications.error((error as Error).message, { _text: true });
  }
}

export const button = (
  label: Child,
  onclick: (event: MouseEvent) => unknown,
  attributes: Record<string, unknown> = {},
): HTMLButtonElement => h("button", { type: "button", onclick, ...attributes }, label);

export const iconButton = (glyph: string, label: string, onclick: (event: MouseEvent) => unknown): HTMLButtonElement =>
  button(glyph, onclick, { class: "sandbox-icon", "aria-label": label, title: label });

export function select(
  choices: Record<string, string>,
  chosen: unknown,
  change?: (value: string) => unknown,
): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, label]) =>
    h("option", { value, selected: value === String(chosen) }, label),
  );
  const element: HTMLSelectElement = h("select", { onchange: () => change?.(element.value) }, options);
  return element;
}

export const labelled = (label: string, control: Child, hint?: string): HTMLElement =>
  h("div", { class: "sandbox-field" }, h("label", {}, h("span", {}, label), control), hint && h("small", {}, hint));

export const toolbar = (...children: Child[]): HTMLElement => h("div", { class: "sandbox-tools" }, children);

export const draggable = (data: () => unknown): Record<string, unknown> => ({
  draggable: "true",
  ondragstart: (event: DragEvent) => event.dataTransfer?.setData("text/plain", JSON.stringify(data())),
});

export const dropZone = (drop: (event: DragEvent) => unknown): Record<string, unknown> => ({
  ondragover: (event: Event) => event.preventDefault(),
  ondrop: (event: DragEvent) => {
    event.preventDefault();
    return drop(event);
  },
});

/** Replaces an element's children, and keeps the focus on the control in the same place. */
export function refill(element: HTMLElement, ...children: Child[]): void {
  const controls = () => [...element.querySelectorAll<HTMLElement>("button, select, input")];
  const focused = controls().indexOf(document.activeElement as HTMLElement);
  element.replaceChildren(...nodes(children));
  controls()[focused]?.focus();
}
