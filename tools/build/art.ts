import { glyph, squareSvg } from "./icons.ts";
import { INTENT_ICONS } from "./intent-icons.ts";
import type { Output } from "./output.ts";

const PARCHMENT = "#e9dcbc";
const INK = "#1f1813";
const BLOOD = "#7a1f1a";

export const COMIC_COLOURS = {
  red: "#e5322d",
  blue: "#1c7fe0",
  yellow: "#f7b500",
  green: "#17a35b",
  violet: "#7b3fc4",
  orange: "#f26a1b",
};

export type ComicColour = keyof typeof COMIC_COLOURS;

/** Centres a glyph at the given share of the picture's width. */
const centred = (icon: string, share: number, paint: string, shift = 0): string => {
  const margin = Math.round(256 * (1 - share)) + shift;
  return `<g transform="translate(${margin} ${margin})scale(${share})" ${paint}>${glyph(icon)}</g>`;
};

/** A Wulfach picture: a print on parchment, in a double frame. */
export const woodcut = (icon: string, tone: "ink" | "blood"): string =>
  squareSvg(
    `<path fill="${PARCHMENT}" d="M0 0h512v512H0z"/>` +
      `<path fill="none" stroke="${INK}" stroke-width="14" d="M19 19h474v474H19z"/>` +
      `<path fill="none" stroke="${BLOOD}" stroke-width="5" d="M41 41h430v430H41z"/>` +
      centred(icon, 0.74, `fill="${tone === "ink" ? INK : BLOOD}"`),
  );

/** A Caos City picture: a comic panel with speed rays and a heavy outline. */
export function comicPanel(icon: string, colour: ComicColour): string {
  const outline = 'stroke="#111" stroke-width="30" stroke-linejoin="round" fill="#111"';
  return squareSvg(
    `<path fill="${COMIC_COLOURS[colour]}" d="M0 0h512v512H0z"/>` +
      // A dashed stroke as wide as its circle draws the rays.
      '<circle cx="256" cy="256" r="191" fill="none" stroke="#fff" stroke-opacity=".2" stroke-width="382" stroke-dasharray="50"/>' +
      centred(icon, 0.72, outline, 8) +
      centred(icon, 0.72, outline) +
      centred(icon, 0.72, 'fill="#fffbea"') +
      '<path fill="none" stroke="#111" stroke-width="36" d="M0 0h512v512H0z"/>',
  );
}

/** Light with a dark outline, to be seen on any token. */
const statusIcon = (icon: string): string =>
  squareSvg(
    centred(icon, 0.88, 'stroke="#111" stroke-width="44" stroke-linejoin="round" fill="#111"') +
      centred(icon, 0.88, 'fill="#fffbea"'),
  );

const STATUS_ICONS = {
  dead: "death-skull",
  out: "knockout",
  invisible: "invisible",
  blind: "sight-disabled",
  fly: "feathered-wing",
  held: "manacles",
  accused: "pointing",
  burned: "fire",
};

/** The default picture of each document type, and of each kind of macro. */
export function buildArt(out: Output): void {
  const pictures = {
    villager: woodcut("farmer", "ink"),
    townsfolk: woodcut("wood-cabin", "ink"),
    innocence: woodcut("candle-light", "blood"),
    effect: woodcut("aura", "ink"),
    act: woodcut("rolling-dices", "ink"),
    hero: comicPanel("domino-mask", "blue"),
    npc: comicPanel("spy", "violet"),
    power: comicPanel("power-lightning", "orange"),
    deck: comicPanel("poker-hand", "red"),
    attack: comicPanel("punch-blast", "red"),
    check: comicPanel("card-draw", "green"),
  };
  for (const [intent, icon] of Object.entries(INTENT_ICONS))
    out.write(`art/intents/${intent}.svg`, woodcut(icon, "blood"));
  for (const [type, svg] of Object.entries(pictures)) out.write(`art/${type}.svg`, svg);
  for (const [id, icon] of Object.entries(STATUS_ICONS)) out.write(`art/status-${id}.svg`, statusIcon(icon));
}
