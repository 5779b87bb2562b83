export type Row = (string | number)[];

export const KB = 1000;

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

/** Prints a table as Markdown, ready for docs/performance.md. */
export function printTable(title: string, header: string[], rows: Row[]): void {
  const cell = (value: string | number): string =>
    typeof value === "string" ? value : String(Number(value.toFixed(value < 20 ? 1 : 0)));
  const lines = [header, header.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}
