// The ways into the shared windows, whose code is loaded when it is first wanted.

import { type GameDefinition, GAMES, type GameWindows } from "../foundry/games.ts";
import { refuse } from "../rules/refusal.ts";
import type * as shared from "../windows.ts";
import { Window } from "./hosts.ts";

const loaded = new Map<GameDefinition, GameWindows>();

/** For code that runs after `loadWindows`, as all of the shared windows do. */
export function windowsOf(added: GameDefinition): GameWindows {
  return loaded.get(added) ?? refuse("notReady");
}

export async function loadWindows(): Promise<typeof shared> {
  const games = GAMES.map(async (added) => loaded.set(added, await added.windows()));
  return (await Promise.all([import("../windows.ts"), ...games]))[0];
}

/** Loads them at the user's first sign of life, so that no click waits for the network. */
export function loadWindowsEarly(): void {
  for (const type of ["pointermove", "keydown"])
    window.addEventListener(type, () => void loadWindows(), { once: true, capture: true });
}

let panel: Window | undefined;

export function openPanel(): Promise<unknown> {
  const options = {
    id: "soglia-panel",
    window: { title: "SOGLIA.Panel.title", resizable: true },
    position: { width: 780, height: 700 },
  };
  panel ??= new Window(options, async (host) => new (await loadWindows()).Panel(host));
  return panel.render({ force: true });
}

export function welcomeIfNew(): void {
  if (game.settings.get("soglia", "welcomed") || game.actors.size || game.users.activeGM?.id !== game.user.id) return;
  const options = {
    id: "soglia-welcome",
    window: { title: "SOGLIA.Welcome.title" },
    position: { width: 620, top: 80 },
  };
  void new Window(options, async (host) => new (await loadWindows()).Welcome(host)).render({ force: true });
}

/** Foundry makes a settings menu from its class. */
class DiagnosticsWindow extends Window {
  constructor() {
    const options = {
      id: "soglia-diagnostics",
      window: { title: "SOGLIA.Diagnostics.title" },
      position: { width: 520, top: 60 },
    };
    super(options, async (host) => new (await loadWindows()).Diagnostics(host));
  }
}

export function registerDiagnostics(): void {
  const texts = { name: "SOGLIA.Diagnostics.name", label: "SOGLIA.Diagnostics.title", hint: "SOGLIA.Diagnostics.hint" };
  game.settings.registerMenu("soglia", "diagnostics", {
    ...texts,
    icon: "fa-solid fa-stethoscope",
    type: DiagnosticsWindow,
    restricted: true,
  });
}
