function parts(name: string): { stem: string; number: number } {
  const [, stem = name, number = "1"] = /^(.*) \((\d{1,6})\)$/s.exec(name) ?? [];
  return { stem, number: Number(number) };
}

/**
 * A name of its own for each copy, in order. The first to bear a name keeps it, and a later one takes the next number,
 * in the form that Foundry uses: "Thug", "Thug (2)".
 */
export function distinctNames(names: string[]): string[] {
  const highest = new Map<string, number>();
  for (const { stem, number } of names.map(parts)) highest.set(stem, Math.max(number, highest.get(stem) ?? 0));
  const given = new Set<string>();
  for (const name of names) {
    const { stem } = parts(name);
    const next = (highest.get(stem) ?? 1) + 1;
    if (given.has(name)) highest.set(stem, next);
    given.add(given.has(name) ? `${stem} (${next})` : name);
  }
  return [...given];
}

/** One language for everyone, since every client must arrive at the same order of turns. */
const NAME_ORDER = new Intl.Collator("en", { numeric: true });

/** Copies come in the order of their numbers. */
export function byName(a: { name?: string | null }, b: typeof a): number {
  return NAME_ORDER.compare(a.name ?? "", b.name ?? "");
}
