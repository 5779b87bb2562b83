import { followLink } from "../apps/text-editor.ts";
import { Hooks } from "../hooks.ts";
import { game, session, ui } from "../state.ts";
import { t } from "../words.ts";
import { h, refill } from "./dom.ts";
import { Hotbar } from "./hotbar.ts";
import { onChange } from "./on-change.ts";
import { board } from "./scenes.ts";
import { CombatTracker } from "./tracker.ts";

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
  onChange(["User"], draw);
  draw();
  return h(
    "aside",
    { id: "players", "aria-label": t("Who is here") },
    list,
    h("small", {}, t("Sandbox for Foundry V{generation}", session)),
  );
}

function pauseSign(): HTMLElement {
  const sign = h("p", { id: "pause", hidden: !game.paused }, t("Game paused"));
  Hooks.on("pauseGame", () => void (sign.hidden = !game.paused));
  return sign;
}

function followCombat(tracker: CombatTracker): void {
  let isDue = false;
  const redraw = () => {
    // One write can change many combatants, and is one render.
    if (!isDue) queueMicrotask(() => void ((isDue = false), tracker.render({ force: true })));
    isDue = true;
  };
  onChange(["Combat", "Combatant", "Token", "Scene", "ActiveEffect"], redraw);
  for (const hook of ["targetToken", "createActor", "deleteActor"]) Hooks.on(hook, redraw);
  redraw();
}

/** The places that systems and modules insert into. They are in the page before any script runs. */
export function buildFrame(): void {
  const middle = h("section", { id: "ui-middle" }, h("header", { id: "ui-top" }), h("footer", { id: "ui-bottom" }));
  document.body.append(h("div", { id: "interface" }, middle));
}

/** Without `drawn`, the parts exist and draw nothing. */
export function buildInterface(drawn: boolean): void {
  const [hotbar, combat] = [new Hotbar(), new CombatTracker()];
  Object.assign(ui, { hotbar, combat });
  document.body.append(ui.notifications.element);
  document.addEventListener("click", followLink);
  game.tooltip.activateEventListeners();
  if (!drawn) return;

  document.body.prepend(board());
  document.body.append(pauseSign(), playerList(), hotbar.element, ui.chat._notifications.element, ui.sidebar.element);
  ui.sidebar.render();
  hotbar.render();
  onChange(["User", "Macro"], () => hotbar.render());
  followCombat(combat);
  // Foundry does not wait for the log before `ready`.
  void ui.chat.render();
}
