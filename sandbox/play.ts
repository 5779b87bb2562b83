import path from "node:path";
import open from "open";
import { midStory } from "./opening/mid-story.ts";
import { type Options, parseOptions, USAGE } from "./options.ts";
import { readyTable } from "./server/ready-table.ts";
import { type Sandbox, serve } from "./server/serve.ts";
import { DIST, loadSystem, type System } from "./server/system.ts";
import { readWorld, writeWorld } from "./server/world-file.ts";
import { createWorld, type WorldData } from "./server/world.ts";

async function newWorld(options: Options, system: System): Promise<WorldData> {
  if (options.empty) return createWorld();
  try {
    return await midStory({ ...options, system });
  } catch (error) {
    console.error(`The table starts from the beginning, since its opening failed: ${(error as Error).message}`);
    return readyTable(system);
  }
}

async function start(options: Options, folder: string): Promise<Sandbox> {
  const system = await loadSystem(folder);
  // npm runs a script in the package's folder, and keeps the user's own in INIT_CWD.
  const file = options.world && path.resolve(process.env.INIT_CWD ?? "", options.world);
  const world = (file && readWorld(file)) || (await newWorld(options, system));
  // Saved before a write is answered: whatever a client has seen survives even a killed process.
  const save = () => void (file && writeWorld(file, world));
  const sandbox = await serve({ ...options, system, world, onChange: save });
  try {
    save();
  } catch (error) {
    await sandbox.close();
    throw error;
  }
  const address = `http://localhost:${sandbox.port}/`;
  console.log(
    `${system.manifest.title} is at ${address} (a sandbox for Foundry V${options.generation}). Ctrl+C stops it.`,
  );
  if (options.open) await open(address).catch(() => console.log("Open that address in a browser."));
  return sandbox;
}

/** Runs the sandbox with command-line options. A failure is printed in plain words, and sets the exit code. */
export async function play(argv: string[], folder: string = DIST): Promise<Sandbox | undefined> {
  try {
    const options = parseOptions(argv);
    if (!options.help) return await start(options, folder);
    console.log(USAGE);
  } catch (error) {
    const { code, port, message } = error as Error & { code?: string; port?: number };
    const busy = `Port ${port} is already in use. Stop the program that has it, or choose another with --port N.`;
    console.error(code === "EADDRINUSE" ? busy : message);
    if (code?.startsWith("ERR_PARSE_ARGS")) console.error(USAGE);
    process.exitCode = 1;
  }
  return undefined;
}
