import { defineConfig } from "@playwright/test";
import which from "which";
import type { SandboxOptions } from "./tests/support/fixtures.ts";

const onPath = ["chromium", "chromium-browser", "google-chrome"].map((name) => which.sync(name, { nothrow: true }));

export default defineConfig<SandboxOptions>({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  timeout: 90_000,
  // A real server has one world for all the scenarios.
  workers: process.env.FOUNDRY_URL ? 1 : 2,
  reporter: "list",
  globalSetup: process.env.FOUNDRY_URL ? "./tests/support/foundry-setup.ts" : undefined,
  use: {
    viewport: { width: 1400, height: 900 },
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH || onPath.find(Boolean) || undefined,
      // Most games run over plain HTTP, which lacks APIs that localhost has.
      args: ["--host-resolver-rules=MAP vtt.test 127.0.0.1", "--disable-background-networking"],
    },
  },
  projects: process.env.FOUNDRY_URL
    ? [{ name: "foundry", testDir: "tests/browser", grepInvert: /@sandbox/, timeout: 300_000 }]
    : [
        { name: "v14", use: { generation: 14 }, grepInvert: /@full/ },
        { name: "v14-full", use: { generation: 14 }, grep: /@full/ },
        { name: "v13", use: { generation: 13 }, grep: /@both/ },
      ],
});
