import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fromPackage, fromRoot } from "../paths.ts";
import type { Output } from "./output.ts";

export const ICON_USERS = ["styles", "templates", "src"];

const gameIcons: Record<string, { body: string }> = JSON.parse(
  readFileSync(fromPackage("@iconify-json/game-icons/icons.json"), "utf8"),
).icons;

/** The shapes of one game-icons glyph, 512 units square, which take their fill from the parent element. */
export function glyph(name: string): string {
  const icon = gameIcons[name];
  if (!icon) throw new Error(`game-icons has no icon named "${name}".`);
  return icon.body.replaceAll(' fill="currentColor"', "");
}

export const squareSvg = (body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${body}</svg>`;

export function buildIcons(out: Output): void {
  const sources = ICON_USERS.flatMap((folder) =>
    readdirSync(fromRoot(folder), { recursive: true, withFileTypes: true }),
  )
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(path.join(entry.parentPath, entry.name), "utf8"));
  for (const name of new Set(sources.join("\n").match(/(?<=\bicons\/)[\w-]+(?=\.svg)/g)))
    out.write(`icons/${name}.svg`, squareSvg(glyph(name)));
}
