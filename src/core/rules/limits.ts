/** Sizes well above real play, in characters unless noted. */
export const LIMITS = {
  /** An intent, a quality, or the label of a bonus. */
  label: 200,
  /** A line of narration, a contrappasso, a side effect or a note in chat. */
  line: 2000,
  /** Lines of narration on one card. */
  lines: 200,
  privateNotes: 20_000,
  /** One request, as JSON. */
  request: 100_000,
  /** Requests of one user that wait at once. */
  waiting: 20,
  /** The highest reserve or XP. */
  tally: 9999,
} as const;
