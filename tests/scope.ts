/** True under `npm run test:full`. */
export const FULL_RUN = process.env.MODE === "full";

/** For a file that reaches code or data in which V13 and V14 differ. */
export const BOTH_GENERATIONS: (13 | 14)[] = [13, 14];

export const GENERATIONS: (13 | 14)[] = FULL_RUN ? BOTH_GENERATIONS : [14];
