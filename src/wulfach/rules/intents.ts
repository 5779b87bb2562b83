/** W4: each pairing is named for the score that gives the d6s. */
export const PAIRINGS = ["fear", "lycanthropy", "innocence"] as const;
export type Pairing = (typeof PAIRINGS)[number];

/** The score that gives the d20s. */
export const AGAINST: Record<Pairing, Pairing> = { fear: "lycanthropy", lycanthropy: "innocence", innocence: "fear" };

export const INTENTS: Record<Pairing, string[]> = {
  fear: "tradition command abstain reason promise law spell lie mock murder flee blame".split(" "),
  lycanthropy: "notice instinct rage perform brawl sex disobey curse independence seduce kill".split(" "),
  innocence: "calm repent surprise faith love friendship convince vow hide resist selfSacrifice dispel".split(" "),
};

/** W1 */
export const STARTING_SCORE = 4;
export const MAX_SCORE = 30;

export interface Pools {
  d6s: number;
  d20s: number;
}

/** W1, W4: a pool is never smaller than one die. */
export function pools(scores: Record<Pairing, number>, pairing: Pairing): Pools {
  return { d6s: Math.max(1, scores[pairing]), d20s: Math.max(1, scores[AGAINST[pairing]]) };
}

/** Nothing for an intent in a player's own words. */
export function pairingOf(intent: string): Pairing | undefined {
  return PAIRINGS.find((pairing) => INTENTS[pairing].includes(intent));
}
