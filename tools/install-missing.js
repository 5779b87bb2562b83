// Runs before anything is installed, so it is plain JavaScript with no dependencies.
import { spawnSync } from "node:child_process";
import console from "node:console";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import process from "node:process";

const packagesIn = (lockFile) => (existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {});

function isUpToDate() {
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([name, { version, optional }]) => !name || optional || (installed[name]?.version === version && existsSync(name)),
  );
}

if (!isUpToDate()) {
  console.log("Installing Soglia's packages. This happens once.");
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund --loglevel=error", {
    shell: true,
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
}
