import { parseArgs } from "node:util";
import { DIST, fromRoot } from "./paths.ts";
import { writeRelease } from "./release/archive.ts";
import { run } from "./run.ts";

await run(() => {
  const { tag } = parseArgs({ options: { tag: { type: "string" } } }).values;
  const repository = process.env.SOGLIA_REPOSITORY;
  writeRelease(DIST, fromRoot("release"), { repository, tag });
  console.log("Wrote release/soglia.zip and release/system.json.");
  if (!repository)
    console.log("SOGLIA_REPOSITORY is not set, so they hold no addresses: unzip into Data/systems/soglia to install.");
});
