import { Hooks } from "../hooks.ts";
import { game, session } from "../state.ts";
import { deprecatedInV14 } from "../strict.ts";
import { button, h } from "./dom.ts";

type Test = boolean | ((message: HTMLElement) => unknown);

/** V13 reads the first three, and V14 the others. */
interface Entry {
  name?: string;
  condition?: Test;
  callback?(message: HTMLElement): unknown;
  label?: string;
  visible?: Test;
  onClick?(event: Event, message: HTMLElement): unknown;
}

function itemFor(entry: Entry, message: HTMLElement): HTMLElement | false {
  const isV14 = session.generation >= 14;
  if (isV14 && !entry.label) throw new Error(deprecatedInV14("A menu entry without a label"));
  const test = (isV14 ? entry.visible : entry.condition) ?? true;
  if (!(typeof test === "function" ? test(message) : test)) return false;
  const onclick = (event: Event) => (isV14 ? entry.onClick?.(event, message) : entry.callback?.(message));
  const label = game.i18n.localize(String(isV14 ? entry.label : entry.name));
  return h(
    "li",
    { class: "context-item", onclick },
    button(label, () => {}),
  );
}

const closeMenu = () => document.getElementById("context-menu")?.remove();

/** The entries are asked for once, when the log is first drawn, which is before `ready`. */
export function attachMessageMenu(log: { element: HTMLElement }): void {
  const entries: Entry[] = [];
  Hooks.callAll("getChatMessageContextOptions", log, entries);
  document.addEventListener("click", closeMenu);
  log.element.addEventListener("contextmenu", (event) => {
    closeMenu();
    const message = (event.target as Element).closest<HTMLElement>(".message[data-message-id]");
    const items = message ? entries.map((entry) => itemFor(entry, message)).filter(Boolean) : [];
    if (!items.length) return;
    event.preventDefault();
    const menu = h("menu", { id: "context-menu" }, items);
    document.body.append(menu);
    menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
  });
}
