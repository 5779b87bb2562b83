// The shared windows. Only `loadWindows` imports this, which keeps them out of the script that loads at start.

export { Panel, tableActions } from "./apps/panel.ts";
export { Welcome } from "./apps/welcome.ts";
export { Diagnostics } from "./apps/diagnostics/window.ts";
