import type { Step, UndoData } from "./steps.ts";

export type Source = Record<string, unknown>;

/** One change of stored format: a function on a document's plain data, giving the update that it needs, if any. */
export type Migration = (kind: string, source: Source) => Source | undefined;

export interface Stored {
  kind: string;
  name: string;
  source(): Source;
  /** The format that an interrupted run has already brought it to, or 0. */
  format(): number;
  /** Writes the changes and the format in one update, and says whether that worked. */
  save(changes: Source, format: number): Promise<boolean>;
}

/**
 * Brings documents up from one format to the last. `migrations[0]` leads from format 1 to format 2. One broken
 * document does not stop the rest: its name is returned, and the next run tries it again.
 */
export async function migrate(from: number, migrations: Migration[], documents: Stored[]): Promise<string[]> {
  const failed: string[] = [];
  for (const stored of documents) {
    try {
      for (const [index, migration] of migrations.entries()) {
        const format = index + 2;
        const changes = format > Math.max(from, stored.format()) && migration(stored.kind, stored.source());
        if (changes && !(await stored.save(changes, format))) throw new Error("The update was refused.");
      }
    } catch {
      failed.push(stored.name);
    }
  }
  return failed;
}

/** Format 2: a step's bare number `arg` becomes named undo data. `names` has an entry for each type that had one. */
export function nameStepData(cardType: string, names: Record<string, (arg: number) => UndoData>): Migration {
  return (kind, source) => {
    if (kind !== "ChatMessage" || source.type !== cardType) return undefined;
    const { steps } = source.system as { steps: (Step & { arg?: number })[] };
    if (steps.every(({ arg }) => arg === undefined)) return undefined;
    const named = steps.map(({ arg, ...step }) =>
      arg === undefined ? step : { ...step, undo: names[step.type]?.(arg) },
    );
    return { "system.steps": named };
  };
}
