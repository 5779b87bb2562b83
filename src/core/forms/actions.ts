import { notifyOnError } from "../foundry/i18n.ts";
import { doneOrWaiting } from "../referee/commands.ts";

/** By the `data-action` of a button. Each is given the button's `data-arg`. */
export type Actions<This = unknown> = Record<string, (this: This, arg: string) => unknown>;

/** Runs what a button does, and tells the user if it is refused. Only a `data-repeats` button counts a double click twice. */
export async function press(event: MouseEvent, button: HTMLElement, action: (arg: string) => unknown): Promise<void> {
  // Foundry's users pause with Space, which would press a focused button again.
  if (event.detail > 0) button.blur();
  // The second half of a double click may land on whatever has taken the first button's place.
  if (event.detail > 1 && !("repeats" in button.dataset)) return;
  button.setAttribute("aria-busy", "true");
  await notifyOnError(() => doneOrWaiting(() => action(button.dataset.arg ?? "")));
  button.removeAttribute("aria-busy");
}

type ClickHandler<App> = (this: App, event: MouseEvent, button: HTMLElement) => Promise<void>;

/** The actions that each window is still carrying out. A redraw makes new buttons, so they cannot keep this themselves. */
const running = new WeakMap<object, Set<string>>();

function handlerFor<App extends object>(name: string, action: Actions<App>[string]): ClickHandler<App> {
  return async function (event, button) {
    const underWay = running.get(this) ?? new Set();
    const key = `${name} ${button.dataset.arg}`;
    if (underWay.has(key)) return;
    running.set(this, underWay.add(key));
    await press(event, button, (arg) => action.call(this, arg));
    underWay.delete(key);
  };
}

/** For a window's `DEFAULT_OPTIONS.actions`. Each runs once, however often it is clicked while it is under way. */
export function clickHandlers<App extends object>(actions: Actions<App>): Record<string, ClickHandler<App>> {
  return Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, handlerFor(name, action)]));
}
