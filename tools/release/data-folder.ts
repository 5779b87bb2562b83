import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

/** Foundry's user data folder on this system, as listed at https://foundryvtt.com/article/user-data/. */
export function usualDataFolder(platform = process.platform, home = homedir(), env = process.env): string {
  if (platform === "win32") return path.join(env.LOCALAPPDATA || path.join(home, "AppData/Local"), "FoundryVTT");
  if (platform === "darwin") return path.join(home, "Library/Application Support/FoundryVTT");
  const first = path.join(home, ".local/share/FoundryVTT");
  const candidates = [first, path.join(home, "FoundryVTT"), "/local/FoundryVTT"];
  return candidates.find((folder) => existsSync(path.join(folder, "Data"))) ?? first;
}
