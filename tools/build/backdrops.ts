import { readFileSync } from "node:fs";
import { fromRoot } from "../paths.ts";
import type { Output } from "./output.ts";

const [WIDTH, HEIGHT] = [1920, 1080];

/** One of the textures, scaled to fill a box. */
function placed(name: string, box: { x: number; y: number; width: number; height: number }, opacity = 1): string {
  const source = readFileSync(fromRoot("textures", `${name}.svg`), "utf8");
  const viewBox = /viewBox="[^"]+"/.exec(source)?.[0] ?? "";
  const position = Object.entries(box).map(([key, value]) => `${key}="${value}"`);
  return source.replace(
    /<svg[^>]*>/,
    `<svg ${position.join(" ")} ${viewBox} opacity="${opacity}" preserveAspectRatio="xMaxYMax slice">`,
  );
}

function sky(id: string, colours: [top: string, horizon: string]): string {
  const stops = colours.map((colour, offset) => `<stop offset="${offset}" stop-color="${colour}"/>`).join("");
  return `<linearGradient id="${id}" x2="0" y2="1">${stops}</linearGradient><path fill="url(#${id})" d="M0 0h${WIDTH}v${HEIGHT}H0z"/>`;
}

const horizon = (height: number) => ({ x: 0, y: HEIGHT - height, width: WIDTH, height });

const village = (): string =>
  sky("dusk", ["#1c0a08", "#8a2a1c"]) +
  placed("moon", { x: 1180, y: 300, width: 560, height: 560 }) +
  placed("village", horizon(420));

const city = (): string =>
  sky("night", ["#10154a", "#2f6fe0"]) + placed("searchlights", horizon(HEIGHT)) + placed("skyline", horizon(560));

const picture = (content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}">${content}</svg>`;

/** The right half of a backdrop, where its landmarks are, as one half of the cover. */
const half = (content: string, x: number): string =>
  `<svg x="${x}" width="${WIDTH / 2}" height="${HEIGHT}" viewBox="${WIDTH / 2} 0 ${WIDTH / 2} ${HEIGHT}">${content}</svg>`;

/** Each game's first scene, and the system's picture on Foundry's setup and join screens. */
export function buildBackdrops(out: Output): void {
  out.write("art/backdrops/wulfach.svg", picture(village()));
  out.write("art/backdrops/caos.svg", picture(city()));
  out.write("art/cover.svg", picture(half(village(), 0) + half(city(), WIDTH / 2)));
}
