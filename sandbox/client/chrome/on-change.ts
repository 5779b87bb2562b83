import { Hooks } from "../hooks.ts";
import { session } from "../state.ts";

/** Redraws one of the sandbox's controls after any write to those documents. For "Scene", a change of view counts too. */
export function onChange(names: string[], redraw: () => unknown): void {
  for (const name of names) for (const action of ["create", "update", "delete"]) Hooks.on(action + name, redraw);
  if (names.includes("Scene")) session.events.addEventListener("view", redraw);
}
