function parts(name: string): { stem: string; number: number } {
  const [, stem = name, number = "1"] = /^(.*) \((\d{1,6})\)$/s.exec(name) ?? [];
  return { stem, number: Number(number) };
}

/**
 * A name of its own for each copy, in order. The first to bear a name keeps it, and a later one takes the next number,
 * in the form that Foundry uses: "Thug", "Thug (2)".
 */
export function distinctNames(names: string[]): string[] {
  const given: string[] = [];
  for (const name of names) {
    const { stem } = parts(name);
    const kin = [...names, ...given].map(parts).filter((other) => other.stem === stem);
    given.push(given.includes(name) ? `${stem} (${Math.max(...kin.map(({ number }) => number)) + 1})` : name);
  }
  return given;
}
