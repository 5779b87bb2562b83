/** C14, from the easiest. */
export const DIFFICULTY_KEYS = ["easy", "medium", "hard", "heroic", "impossible"] as const;
export type Difficulty = (typeof DIFFICULTY_KEYS)[number];
export type Thresholds = Record<Difficulty, number>;

/** C19: with a power, its own daily card, or the better of that and the characteristic's. */
export const POWER_CARDS = ["own", "better"] as const;

/** What a table may choose for itself. */
export interface HouseRules {
  /** C14 */
  thresholds: Thresholds;
  /** C22: of a character who has none on their sheet. Null leaves it to `usualDefence`. */
  defence: number | null;
  /** C19 */
  addDaily: boolean;
  powerCard: (typeof POWER_CARDS)[number];
  /** C12: the XP that a point costs. Null asks each time. */
  price: number | null;
}

export const DEFAULT_RULES: HouseRules = {
  thresholds: { easy: 8, medium: 12, hard: 16, heroic: 20, impossible: 25 },
  defence: null,
  addDaily: true,
  powerCard: "own",
  price: null,
};

/** C22 */
export function usualDefence({ defence, addDaily }: Pick<HouseRules, "defence" | "addDaily">): number {
  return defence ?? (addDaily ? 20 : 12);
}

export function thresholdsFrom(valueOf: (difficulty: Difficulty) => number): Thresholds {
  return {
    easy: valueOf("easy"),
    medium: valueOf("medium"),
    hard: valueOf("hard"),
    heroic: valueOf("heroic"),
    impossible: valueOf("impossible"),
  };
}

/** C14: the first difficulty whose threshold is not above the one before it. */
export function firstOutOfOrder(thresholds: Thresholds): Difficulty | undefined {
  const values = DIFFICULTY_KEYS.map((key) => thresholds[key]);
  return DIFFICULTY_KEYS.find((key, index) => thresholds[key] <= (values[index - 1] ?? -1));
}

/** C19: the three tables that the first run offers. */
export const TABLES = {
  added: { addDaily: true, thresholds: DEFAULT_RULES.thresholds },
  leftOut: { addDaily: false, thresholds: DEFAULT_RULES.thresholds },
  raised: { addDaily: true, thresholds: thresholdsFrom((key) => DEFAULT_RULES.thresholds[key] + 8) },
} satisfies Record<string, Partial<HouseRules>>;

export function tableNamed(name: string | undefined): Pick<HouseRules, "addDaily" | "thresholds"> {
  return Object.entries(TABLES).find(([key]) => key === name)?.[1] ?? TABLES.added;
}
