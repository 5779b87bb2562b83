import type { Data } from "../common/objects.ts";
import { Hooks } from "./hooks.ts";
import { game, session } from "./state.ts";

export function setPaused(paused: boolean): void {
  game.paused = paused;
  Hooks.callAll("pauseGame", paused, {});
}

export function togglePause(paused = !game.paused, { broadcast }: Data = {}): boolean {
  if (broadcast && game.user.isGM) void session.socket._request("pause", paused);
  setPaused(paused);
  return paused;
}
