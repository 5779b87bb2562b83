import { once } from "node:events";
import path from "node:path";
import { parseArgs } from "node:util";
import { watch } from "chokidar";
import { Output } from "./build/output.ts";
import { buildSystem, STEPS, type Step } from "./build/steps.ts";
import { DIST, ROOT } from "./paths.ts";
import { installSystem } from "./release/install.ts";
import { report, run } from "./run.ts";

const SETTLE_MS = 100;

/** Repeats only the steps whose inputs change, since a running Foundry holds the packs open. */
async function rebuildOnChange(out: Output): Promise<void> {
  const stale = new Set<Step>();
  let queue = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  async function rebuild() {
    const steps = STEPS.filter((step) => stale.delete(step));
    let failed = false;
    for (const step of steps) {
      try {
        await step.run(out);
      } catch (error) {
        failed = true;
        report(error);
      }
    }
    if (steps.length) console.log(failed ? "The build failed. Save again to retry." : "Rebuilt.");
  }

  const watcher = watch(
    STEPS.flatMap((step) => step.inputs),
    { cwd: ROOT, ignoreInitial: true },
  ).on("all", (_, file) => {
    const isUnder = (input: string) => (file + path.sep).startsWith(path.normalize(input) + path.sep);
    for (const step of STEPS) if (step.inputs.some(isUnder)) stale.add(step);
    clearTimeout(timer);
    timer = setTimeout(() => (queue = queue.then(rebuild)), SETTLE_MS);
  });
  await once(watcher, "ready");
}

await run(async () => {
  const [data] = parseArgs({ allowPositionals: true }).positionals;
  await buildSystem(DIST);
  const target = installSystem(DIST, data);
  await rebuildOnChange(new Output(target));
  console.log(`Watching for changes, and building into ${target}. Stop with Ctrl+C.`);
});
