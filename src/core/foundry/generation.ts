// The one file that knows Foundry V13 from V14.

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "core.messageMode": string;
  }
}

export type RollMode = "public" | "gm" | "blind" | "self";

/** The mode picked under the chat box. V13 calls it `gmroll` where V14 says `gm`, and V14's `ic` is public. */
export function rollMode(): RollMode {
  const mode = String(game.settings.get("core", game.release.generation >= 14 ? "messageMode" : "rollMode"));
  return (["gm", "blind", "self"] as const).find((hidden) => mode.startsWith(hidden)) ?? "public";
}

/** What a user typed in the chat box. V14 hands it over as HTML. */
export function typedInChat(message: string): string {
  if (game.release.generation < 14) return message;
  return new DOMParser().parseFromString(message, "text/html").body.textContent;
}

type Detachable = { window: { windowId?: string }; element?: HTMLElement };

/** The render options that open a dialog where the user is. V14 can detach a sheet into a browser window of its own. */
export function inWindowInUse(): object {
  const apps = [...foundry.applications.instances.values()] as Detachable[];
  const used = apps.find(({ window, element }) => window.windowId && element?.ownerDocument.hasFocus());
  return used ? { window: { detached: true, windowId: used.window.windowId } } : {};
}

/** A new scene's picture. V14 keeps it on a level, and drops the scene's own `background`. */
export function sceneBackground(name: string, src: string): object {
  if (game.release.generation < 14) return { background: { src } };
  const level = "defaultLevel0000";
  return { levels: [{ _id: level, name, background: { src } }], initialLevel: level };
}

type StoredChange = { key: string; value: unknown; mode?: number; type?: string };

/** What an Active Effect changes. V14 keeps this under `system`, and names each kind of change that V13 numbers. */
export function changesOf(effect: ActiveEffect): { key: string; value: string; adds: boolean }[] {
  const isV14 = game.release.generation >= 14;
  const stored = foundry.utils.getProperty(effect._source, isV14 ? "system.changes" : "changes") ?? [];
  return (stored as StoredChange[]).map(({ key, value, mode, type }) => ({
    key,
    value: String(value),
    adds: isV14 ? type === "add" : mode === CONST.ACTIVE_EFFECT_MODES.ADD,
  }));
}
