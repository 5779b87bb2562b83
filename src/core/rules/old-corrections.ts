import type { Migration } from "./migrate.ts";
import type { Effect, Step } from "./steps.ts";

interface OldNote {
  kind: string;
  details: { from?: string; to?: number | string };
  steps: Step[];
}

/** Format 2: a number that a GM set by hand was recorded as an addition, whose undo could leave a value nobody chose. */
export const assignOldCorrections: Migration = (kind, source) => {
  if (kind !== "ChatMessage" || source.type !== "note") return undefined;
  const { kind: noteKind, details, steps } = source.system as OldNote;
  const [first, ...rest] = steps;
  if (!noteKind.startsWith("override") || typeof details.to !== "number" || !first?.effects) return undefined;
  const { from, to } = details;
  const effects = first.effects.map(({ target, path }): Effect => ({ target, path, set: to, was: Number(from) }));
  return { "system.steps": [{ ...first, effects }, ...rest] };
};
