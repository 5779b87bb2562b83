// Two people's changes to one text, with nothing that either wrote left out.

/** The lines from `from` up to `to` gave way to `lines`. */
interface Edit {
  from: number;
  to: number;
  lines: string[];
}

function linesOf(text: string): string[] {
  return text ? text.split("\n") : [];
}

function editBetween(before: string[], after: string[]): Edit {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let kept = 0;
  while (from + kept < shorter && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { from, to: before.length - kept, lines: after.slice(from, after.length - kept) };
}

/** Two versions of one passage. One that only goes on from the other stands for both. */
function both(theirs: string[], mine: string[]): string[] {
  if (mine.join("\n").startsWith(theirs.join("\n"))) return mine;
  if (theirs.join("\n").startsWith(mine.join("\n"))) return theirs;
  const { from, to, lines } = editBetween(theirs, mine);
  return [
    ...theirs.slice(0, to),
    ...lines.filter((line) => !theirs.slice(from, to).includes(line)),
    ...theirs.slice(to),
  ];
}

/** Without the lines that the other writer has since changed, or has gone on writing. */
function stillCurrent(version: string[], other: string[], base: string[]): string[] {
  const isContinued = (line: string): boolean =>
    other.some((longer) => !version.includes(longer) && longer.startsWith(line));
  return version.filter((line) => !line || other.includes(line) || !(base.includes(line) || isContinued(line)));
}

function mergeClash(base: string[], theirs: string[], mine: string[]): string[] {
  return both(stillCurrent(theirs, mine, base), stillCurrent(mine, theirs, base));
}

/** Changes to different lines are both made. Where they clash, their version is followed by mine. */
export function mergeTexts(base: string, mine: string, theirs: string): string {
  if (mine === base) return theirs;
  if (theirs === base) return mine;
  const lines = linesOf(base);
  const edits = [theirs, mine].map((text) => editBetween(lines, linesOf(text)));
  const from = Math.min(...edits.map((edit) => edit.from));
  const to = Math.max(...edits.map((edit) => edit.to));
  const [first, second] = edits.toSorted((a, b) => a.from - b.from);
  const passageOf = (text: string): string[] => linesOf(text).slice(from, linesOf(text).length - (lines.length - to));
  const isApart = first && second && first.to <= second.from && first.from < second.from;
  const passage = isApart
    ? [...first.lines, ...lines.slice(first.to, second.from), ...second.lines]
    : mergeClash(lines.slice(from, to), passageOf(theirs), passageOf(mine));
  return [...lines.slice(0, from), ...passage, ...lines.slice(to)].join("\n");
}
