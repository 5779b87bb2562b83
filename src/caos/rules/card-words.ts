// A playing card as people type it, in English or Italian: `10s`, `10p`, `qh`, `re di fiori`, `jolly nero`.

import { refuse } from "../../core/rules/refusal.ts";
import { fold } from "../../core/rules/text.ts";
import { JOKERS, RANKS } from "./cards.ts";

type Names = Record<string, string[]>;

const SUIT_NAMES: Names = {
  H: ["hearts", "cuori"],
  D: ["diamonds", "quadri"],
  C: ["clubs", "fiori"],
  S: ["spades", "picche"],
};
const SYMBOLS: Record<string, string> = { "♥": "hearts", "♦": "diamonds", "♣": "clubs", "♠": "spades" };
const RANK_NAMES: Names = {
  J: ["jack", "fante"],
  Q: ["queen", "regina", "donna"],
  K: ["king", "re"],
  A: ["ace", "asso"],
};
const JOKER_NAMES: Names = { joker: ["joker", "jolly"] };
const COLOUR_NAMES: Names = { red: ["red", "rosso"], black: ["black", "nero"] };

/** The keys that a word names, or else those with a name that it begins. */
function keysFor(word: string, names: Names): string[] {
  const keys = (test: (name: string) => boolean): string[] =>
    Object.keys(names).filter((key) => names[key]?.some(test));
  const exact = keys((name) => name === word);
  return exact.length ? exact : keys((name) => name.startsWith(word));
}

function ranksFor(word: string): string[] {
  if (word === "1") return ["A"];
  return /^\d+$/.test(word) ? RANKS.filter((rank) => rank === word) : keysFor(word, RANK_NAMES);
}

function jokersFor(joker: string, colour: string): string[] {
  return keysFor(joker, JOKER_NAMES).length ? keysFor(colour, COLOUR_NAMES).map((key) => `joker-${key}`) : [];
}

/** Every card that the text can mean. `c` is both Clubs and Cuori, and `r` both Re and Regina. */
export function cardsMeant(typed: string): string[] {
  const words = fold(typed.replace(/[♥♦♣♠]/g, (symbol) => ` ${SYMBOLS[symbol]}`));
  const letters = words.replace(/ (of|di) /, " ").replaceAll(" ", "");
  if (JOKER_NAMES.joker?.includes(letters)) return JOKERS;
  const meant = new Set<string>();
  for (let cut = 1; cut < letters.length; cut++) {
    const [first, second] = [letters.slice(0, cut), letters.slice(cut)];
    const suited = ranksFor(first).flatMap((rank) => keysFor(second, SUIT_NAMES).map((suit) => rank + suit));
    for (const card of [...suited, ...jokersFor(first, second), ...jokersFor(second, first)]) meant.add(card);
  }
  return [...meant];
}

/** The one card that the text means, or a refusal. */
export function cardMeant(typed: string): string {
  const [card, other] = cardsMeant(typed);
  const text = typed.trim().slice(0, 20);
  if (!card) return refuse("noSuchCard", { text });
  return other ? refuse("whichCard", { text, playingCard: card, otherCard: other }) : card;
}
