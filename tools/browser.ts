import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import which from "which";
import { fromPackage } from "./paths.ts";

export const PLAYWRIGHT_CLI = fromPackage("@playwright/test/cli.js");

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

const installedBrowser = (): string | null | undefined =>
  [...COMMANDS, chromium.executablePath()].map((name) => which.sync(name, { nothrow: true })).find(Boolean);

function installBrowser(): void {
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  // In a bare Debian container apt also brings the libraries and fonts that Playwright's download lacks.
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release")) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-qq", "--yes", "chromium");
  } else run(process.execPath, PLAYWRIGHT_CLI, "install", "--no-shell", "chromium");
}

/** The path of a Chromium: the one in CHROMIUM_PATH, one on PATH, or one installed now. */
export function ensureBrowser(): string {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, which does not exist.`);
  if (chosen) return chosen;
  if (!installedBrowser()) installBrowser();
  const browser = installedBrowser();
  if (!browser) throw new Error("No browser was found. Install Chromium or Chrome, and set CHROMIUM_PATH to it.");
  return browser;
}
