import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { usualDataFolder } from "./data-folder.ts";

/** Copies first and swaps afterwards, so that a failure leaves the old folder whole. A link is replaced, never followed. */
function replaceFolder(source: string, target: string): void {
  mkdirSync(path.dirname(target), { recursive: true });
  const staging = mkdtempSync(path.join(path.dirname(target), ".soglia-"));
  const [fresh, old] = [path.join(staging, "new"), path.join(staging, "old")];
  const replacing = lstatSync(target, { throwIfNoEntry: false });
  try {
    cpSync(source, fresh, { recursive: true });
    if (replacing) renameSync(target, old);
    renameSync(fresh, target);
  } catch (error) {
    if (existsSync(old)) renameSync(old, target);
    throw error;
  } finally {
    if (!replacing || existsSync(target)) rmSync(staging, { recursive: true, force: true });
  }
}

/** Puts a built system in Foundry's user data folder, and gives the folder that it now fills. */
export function installSystem(system: string, data = usualDataFolder()): string {
  const has = (name: string) => existsSync(path.join(data, name));
  const target = path.resolve(data, "Data/systems/soglia");
  if (!data) throw new Error("The name of Foundry's user data folder is empty.");
  if (!existsSync(path.join(system, "system.json"))) throw new Error('Soglia is not built yet. Run "npm run build".');
  if (!has("Data") && has("systems") && has("worlds"))
    throw new Error(
      `${data} is Foundry's Data folder itself. Name the folder that holds it: ${path.resolve(data, "..")}`,
    );
  if (has("Data/systems/soglia/.git") || has("Data/systems/soglia/package.json"))
    throw new Error(`${target} holds source code, which installing would delete. Move it elsewhere first.`);

  const isNew = !has("Data");
  replaceFolder(system, target);
  if (isNew)
    console.warn(`${data} had no Data folder. If Foundry's "User Data Path" is elsewhere, install again and name it.`);
  return target;
}
