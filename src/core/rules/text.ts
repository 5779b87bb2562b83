/** Text without case, accents or punctuation, for matching what people type. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** Whether every word of the query is somewhere in the text. */
export function matches(text: string, query: string): boolean {
  const folded = fold(text);
  return fold(query)
    .split(" ")
    .every((word) => folded.includes(word));
}

/** Typed text in the one form that is stored. */
export function tidy(text: string): string {
  return text.normalize().replace(/\r\n?/g, "\n").trim();
}
