import { parseArgs } from "node:util";
import pkg from "../package.json" with { type: "json" };
import { DIST } from "./paths.ts";
import { usualDataFolder } from "./release/data-folder.ts";
import { installSystem } from "./release/install.ts";
import { run } from "./run.ts";

const USAGE = `Soglia ${pkg.version}, an unofficial Foundry VTT system for Wulfach and Caos City

  soglia install [DATA]   Put the system in DATA/Data/systems/soglia. Stop Foundry first.
                          DATA is Foundry's user data folder, by default ${usualDataFolder()}
  soglia play [OPTIONS]   Open a table in the sandbox, without Foundry. "soglia play --help" lists the options.`;

function install(args: string[]): void {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length > 1) throw new Error("Name one folder. Put it in quotes if it has spaces.");
  console.log(`Installed Soglia ${pkg.version} in ${installSystem(DIST, positionals[0])}`);
}

const [command = "--help", ...args] = process.argv.slice(2);

await run(async () => {
  if (command === "install") install(args);
  else if (command === "play") await (await import("../sandbox/play.ts")).play(args);
  else if (command === "--version") console.log(pkg.version);
  else if (["--help", "-h", "help"].includes(command)) console.log(USAGE);
  else throw new Error(`There is no command "${command}".\n\n${USAGE}`);
});
