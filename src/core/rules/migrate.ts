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
