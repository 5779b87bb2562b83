import { spawnSync } from "node:child_process";
import { ensureBrowser, PLAYWRIGHT_CLI } from "./browser.ts";

const { status } = spawnSync(process.execPath, [PLAYWRIGHT_CLI, "test", ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, CHROMIUM_PATH: ensureBrowser() },
});
process.exitCode = status ?? 1;
