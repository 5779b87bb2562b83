/** One measure in one world. */
export interface Figure {
  measure: string;
  /** Several are shown as "a / b", and each must be within the limit. */
  values: number[];
  unit: string;
  limit?: number;
  /** A limit for the large world, as a multiple of the empty world's figure. */
  timesEmpty?: number;
  writes?: { count: number; limit?: number };
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

const rounded = (value: number): string => Number(value.toFixed(value < 20 ? 1 : 0)).toLocaleString("en");
const judged = (text: string, isMet: boolean): string => (isMet ? text : `**${text}, missed**`);

function resultCell(figure: Figure | undefined, empty?: Figure): string {
  if (!figure) return "";
  const { values, unit, limit = Infinity, timesEmpty } = figure;
  const text = `${values.map(rounded).join(" / ")} ${unit}`.trim();
  if (!timesEmpty || !empty) return judged(text, Math.max(...values) <= limit);
  const ratio = Math.max(...values) / Math.max(...empty.values);
  return judged(`${text} (× ${ratio.toFixed(2)})`, ratio <= timesEmpty);
}

function writesCell(figures: Figure[]): string {
  const writes = figures.flatMap((figure) => figure.writes ?? []);
  const most = Math.max(...writes.map(({ count }) => count));
  return writes[0] ? judged(String(most), most <= (writes[0].limit ?? Infinity)) : "";
}

function targetCell({ limit, unit, timesEmpty, writes }: Figure): string {
  const targets = [
    limit !== undefined && `${rounded(limit)} ${unit}`.trim(),
    timesEmpty && `× ${timesEmpty}`,
    writes?.limit && `${writes.limit} ${writes.limit === 1 ? "write" : "writes"}`,
  ];
  return targets.filter(Boolean).join(", ");
}

/** The table of docs/performance.md, as Markdown. */
export function tableOf(empty: Figure[], large: Figure[]): string {
  const measures = new Map([...empty, ...large].map((figure) => [figure.measure, figure]));
  const rows = [...measures].map(([measure, figure]) => {
    const [inEmpty, inLarge] = [empty, large].map((figures) => figures.find((one) => one.measure === measure));
    const both = [inEmpty ?? [], inLarge ?? []].flat();
    return [measure, resultCell(inEmpty), resultCell(inLarge, inEmpty), writesCell(both), targetCell(figure)];
  });
  const head = [
    ["Measure", "Empty world", "Large world", "Writes", "Target, at most"],
    ["---", "--:", "--:", "--:", "--:"],
  ];
  return [...head, ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}
