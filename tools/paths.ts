import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = path.join(ROOT, "dist");

export const fromRoot = (...parts: string[]): string => path.join(ROOT, ...parts);
export const fromPackage = (...parts: string[]): string => fromRoot("node_modules", ...parts);
