import { readFileSync } from "node:fs";
import { DOMParser, type Element } from "@xmldom/xmldom";
import { fromPackage } from "../paths.ts";
import type { Output } from "./output.ts";

const SUITS = { H: "heart", D: "diamond", C: "club", S: "spade" };
const RANKS = { A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: "jack", Q: "queen", K: "king" };

/** Our card codes, each with its id in the svg-cards sprite. */
const FACES = [
  ...Object.entries(SUITS).flatMap(([suit, suitId]) =>
    Object.entries(RANKS).map(([rank, rankId]) => [rank + suit, `${suitId}_${rankId}`] as const),
  ),
  ["joker-red", "joker_red"],
  ["joker-black", "joker_black"],
] as const;

const ROOT_ATTRIBUTES = 'xmlns="http://www.w3.org/2000/svg" width="338" height="489" viewBox="0 0 169.075 244.64"';
const NOTICE = "<!-- From SVG-cards, by David Bellot and Huub de Beer. LGPL-2.1-or-later. -->";
const BACK_COLOUR = "#c4231f";

/** One card as a picture of its own, with only the shapes that it uses, directly or not. */
function standalone(sprite: Map<string, Element>, id: string, paint = ""): string {
  const needed = new Set([sprite.get(id)]);
  let defs = "";
  for (const element of needed) {
    if (!element) throw new Error(`The svg-cards sprite lacks a shape for "${id}".`);
    const markup = element.toString();
    defs += markup;
    for (const [used] of markup.matchAll(/(?<=href="#)[^"]+/g))
      if (!defs.includes(` id="${used}"`)) needed.add(sprite.get(used));
  }
  const body = defs
    .replace(/ xmlns(:xlink)?="[^"]*"| width="100%" height="100%"/g, "")
    .replaceAll("xlink:href", "href")
    // Most players lack the sprite's font.
    .replace(/'?DejaVu Serif'?/g, "DejaVu Serif,Times New Roman,serif");
  return `<svg ${ROOT_ATTRIBUTES}>${NOTICE}<defs>${body}</defs><use href="#${id}"${paint}/></svg>`;
}

export function buildCards(out: Output): void {
  const source = readFileSync(fromPackage("svg-cards/svg-cards.svg"), "utf8");
  const elements = new DOMParser().parseFromString(source, "image/svg+xml").getElementsByTagName("*");
  const sprite = new Map([...elements].map((element) => [element.getAttribute("id") ?? "", element]));
  for (const [code, id] of FACES) out.write(`cards/${code}.svg`, standalone(sprite, id));
  out.write("cards/back.svg", standalone(sprite, "back", ` fill="${BACK_COLOUR}"`));
  out.copy(fromPackage("svg-cards/LICENSE"), "licenses/svg-cards.txt");
}
