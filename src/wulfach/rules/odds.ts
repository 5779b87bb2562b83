const D20 = 20;

/** The chance that the d6s, all pushed, reach the highest of the d20s, without sacrifice. */
export function odds(d6s: number, d20s: number): number {
  // The chance of each sum under 20. Any higher sum always wins, so it need not be followed.
  let short = Array.from({ length: D20 }, (_, sum): number => (sum === 0 ? 1 : 0));
  for (let die = 0; die < Math.min(D20, Math.max(1, d6s)); die++) {
    const before = short;
    short = before.map((_, sum) => before.slice(Math.max(0, sum - 6), sum).reduce((all, p) => all + p, 0) / 6);
  }
  const chance = short.reduce((win, p, sum) => win - p * (1 - (sum / D20) ** Math.max(1, d20s)), 1);
  // Rounding can take a hopeless chance just under zero.
  return Math.max(0, chance);
}
