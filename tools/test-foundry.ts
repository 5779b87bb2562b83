import { run } from "./run.ts";

// With FOUNDRY_URL set, playwright.config.ts runs the browser scenarios against that server.
await run(async () => {
  if (!/^https?:\/\//.test(process.env.FOUNDRY_URL ?? ""))
    throw new Error("Set FOUNDRY_URL to the address of an empty Soglia world, such as http://localhost:30000.");
  await import("./test-browser.ts");
});
