import { KEYBINDING_PRECEDENCE } from "../common/constants.ts";
import type { Data } from "../common/objects.ts";
import { instances } from "./apps/application.ts";
import { togglePause } from "./pause.ts";
import { game } from "./state.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface Action {
  name: string;
  uneditable?: Binding[];
  editable?: Binding[];
  restricted?: boolean;
  repeat?: boolean;
  precedence?: number;
  onDown?(context: Data): unknown;
  onUp?(context: Data): unknown;
}

const PROTECTED_KEYS = ["F5", "F11", "F12", "PrintScreen", "ScrollLock", "NumLock", "CapsLock"];
const TAKES_KEYS =
  'input, select, textarea, [contenteditable=true], form button, [data-keyboard-focus=true], [data-keyboard-focus=""]';

/** `game.keyboard`. A button outside a form does not take the keys, so bindings go on working while it has the focus. */
export const keyboard = {
  get hasFocus(): boolean {
    const focused = document.activeElement;
    return !!focused?.matches(TAKES_KEYS) && !focused.matches("[data-keyboard-focus=false]");
  },
};

const bindingsOf = ({ uneditable = [], editable = [] }: Action) => [...uneditable, ...editable];
const spelt = (modifiers: string[] = []) =>
  modifiers
    .map((name) => name.toLowerCase())
    .sort()
    .join();

function heldIn({ altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string[] {
  const held = Object.entries({ Alt: altKey, Control: ctrlKey || metaKey, Shift: shiftKey });
  return held.filter(([, isHeld]) => isHeld).map(([name]) => name);
}

/** Neither consumes its key, so Space on a focused button both pauses the game and presses the button. */
const CORE_ACTIONS: Record<string, Action> = {
  dismiss: {
    name: "Close every window",
    uneditable: [{ key: "Escape" }],
    precedence: KEYBINDING_PRECEDENCE.DEFERRED,
    onDown: () => instances.forEach((app) => void (app.hasFrame && app.close())),
  },
  pause: {
    name: "Pause",
    editable: [{ key: "Space" }],
    restricted: true,
    precedence: KEYBINDING_PRECEDENCE.DEFERRED,
    onDown: () => void togglePause(undefined, { broadcast: true }),
  },
};

export class ClientKeybindings {
  readonly actions = new Map(Object.entries(CORE_ACTIONS).map(([name, action]) => [`core.${name}`, action]));
  #isInitialized = false;

  register(namespace: string, name: string, action: Action): void {
    if (this.#isInitialized) throw new Error("You cannot register a Keybinding after the init hook");
    const reserved = bindingsOf(action).find(({ key }) => PROTECTED_KEYS.includes(key));
    if (reserved) throw new Error(`The key ${reserved.key} is reserved for the browser.`);
    this.actions.set(`${namespace}.${name}`, action);
  }

  get(namespace: string, name: string): Binding[] {
    const action = this.actions.get(`${namespace}.${name}`);
    if (!action) throw new Error("This is not a registered keybind action");
    return bindingsOf(action).map(({ key, modifiers = [] }) => ({ key, modifiers }));
  }

  initialize(): void {
    this.#isInitialized = true;
    for (const type of ["keydown", "keyup"] as const) window.addEventListener(type, (event) => this.#onKey(event));
  }

  /** What counts is the focus by the time that the key reaches the window. */
  #onKey(event: KeyboardEvent): void {
    if (keyboard.hasFocus) return;
    const [key, modifiers, up] = [event.code || event.key, heldIn(event), event.type === "keyup"];
    const fits = (binding: Binding) => binding.key === key && spelt(binding.modifiers) === spelt(modifiers);
    const rank = ({ precedence = KEYBINDING_PRECEDENCE.NORMAL }: Action) => precedence;
    for (const [id, action] of [...this.actions].sort(([, a], [, b]) => rank(a) - rank(b))) {
      if (!bindingsOf(action).some(fits)) continue;
      if ((action.restricted && !game.user.isGM) || (event.repeat && !action.repeat)) continue;
      const context = { event, key, modifiers, up, repeat: event.repeat, action: id };
      if (up ? action.onUp?.(context) : action.onDown?.(context)) return event.preventDefault();
    }
  }
}
