import { CARDS, isAce, valueOf } from "./cards.ts";

/** C19: the chance from a full deck, when the better of two daily cards dealt from it is added. */
export function betterCardChance(score: number, threshold: number): number {
  const wins = (card: string, daily: number): number =>
    Number(isAce(card) || valueOf(card) + score + daily >= threshold);
  const ranked = CARDS.toSorted((a, b) => valueOf(a) - valueOf(b));
  let won = 0;
  for (const [index, better] of ranked.entries()) {
    const daily = valueOf(better);
    const inDeck = CARDS.reduce((sum, card) => sum + wins(card, daily), 0) - wins(better, daily);
    for (const worse of ranked.slice(0, index)) won += inDeck - wins(worse, daily);
  }
  const pairs = (CARDS.length * (CARDS.length - 1)) / 2;
  return won / pairs / (CARDS.length - 2);
}
