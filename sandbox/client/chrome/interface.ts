import { instances } from "../apps/application.ts";
import { followLink } from "../apps/text-editor.ts";
import { Hooks } from "../hooks.ts";
import { game, session, ui } from "../state.ts";
import { h, refill } from "./dom.ts";
import { Hotbar } from "./hotbar.ts";
import { onChange, Sidebar } from "./sidebar.ts";
import { CombatTracker } from "./tracker.ts";

const TAKES_KEYS = "input, select, textarea, [contenteditable=true], form button, [data-keyboard-focus=true]";

/** Escape closes every framed window, unless a field has the focus by the time that the key reaches the window. */
function closeOnEscape({ key }: KeyboardEvent): void {
  if (key !== "Escape" || document.activeElement?.matches(TAKES_KEYS)) return;
  for (const app of instances.values()) if (app.hasFrame) void app.close();
}

function playerList(): HTMLElement {
  const list = h("ul");
  const draw = () =>
    refill(
      list,
      game.users
        .filter(({ active }) => active)
        .map(({ name, isSelf }) => h("li", { "aria-current": isSelf && "true" }, name)),
    );
  Hooks.on("userConnected", draw);
  draw();
  return h(
    "aside",
    { id: "players", "aria-label": "Who is here" },
    list,
    h("small", {}, `Sandbox for Foundry V${session.generation}`),
  );
}

/** Without `drawn`, the parts exist and draw nothing. */
export function buildInterface(drawn: boolean): void {
  const [sidebar, hotbar, combat] = [new Sidebar(), new Hotbar(), new CombatTracker()];
  Object.assign(ui, { sidebar, hotbar, combat });
  document.body.append(ui.notifications.element);
  window.addEventListener("keydown", closeOnEscape);
  document.addEventListener("click", followLink);
  if (!drawn) return;

  document.body.append(playerList(), hotbar.element, sidebar.element);
  sidebar.render();
  hotbar.render();
  onChange(["User", "Macro"], () => hotbar.render());
  let isDue = false;
  const redrawTracker = () => {
    // One write can change many combatants, and is one render.
    if (!isDue) queueMicrotask(() => void ((isDue = false), combat.render({ force: true })));
    isDue = true;
  };
  onChange(["Combat", "Combatant", "Token", "Scene"], redrawTracker);
  for (const hook of ["targetToken", "createActor", "deleteActor"]) Hooks.on(hook, redrawTracker);
  redrawTracker();
  // Foundry does not wait for the log before `ready`.
  void ui.chat.render();
}
