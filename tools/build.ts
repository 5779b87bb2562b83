import { buildSystem } from "./build/steps.ts";
import { DIST } from "./paths.ts";

await buildSystem(DIST);
