import { rmSync } from "node:fs";
import { fromRoot } from "../paths.ts";
import { buildArt } from "./art.ts";
import { buildBackdrops } from "./backdrops.ts";
import { buildCards } from "./cards.ts";
import { buildIcons, ICON_USERS } from "./icons.ts";
import { buildManifest } from "./manifest.ts";
import { Output } from "./output.ts";
import { buildPacks } from "./packs.ts";
import { buildScript } from "./script.ts";
import { buildStyles } from "./styles.ts";

export interface Step {
  /** The files and folders whose changes make `npm run dev` repeat the step. */
  inputs: string[];
  run(out: Output): void | Promise<void>;
}

const copy = (name: string): Step => ({ inputs: [name], run: (out) => out.copy(fromRoot(name), name) });

export const STEPS: Step[] = [
  { inputs: ["src", "lang", "templates"], run: buildScript },
  { inputs: ["styles"], run: buildStyles },
  { inputs: ICON_USERS, run: buildIcons },
  { inputs: [], run: buildCards },
  { inputs: [], run: buildArt },
  { inputs: ["textures"], run: buildBackdrops },
  { inputs: ["packs", "docs/rules"], run: buildPacks },
  ...["templates", "textures", "lang", "LICENSE", "README.md", "CREDITS.md"].map(copy),
  { inputs: ["system.json", "package.json"], run: buildManifest },
];

/** Builds a complete Foundry system folder from nothing. */
export async function buildSystem(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  for (const step of STEPS) await step.run(new Output(folder));
}
