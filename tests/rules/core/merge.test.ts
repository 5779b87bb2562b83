import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeTexts } from "../../../src/core/rules/merge.ts";

test.each([
  ["a\nb\nc", "A\nb\nc", "a\nb\nC", "A\nb\nC"],
  ["a\nb\nc", "b\nc", "a\nb\nc\nd", "b\nc\nd"],
  ["a", "a\nmine", "a\ntheirs", "a\ntheirs\nmine"],
  ["a", "", "ab", "ab"],
  ["a", "abc", "ab", "abc"],
  ["a", "b", "b", "b"],
  ["One\nUno", "One\nUno due", "One two\nUno\n", "One two\n\nUno due"],
  ["", "One\nUno due", "One two\nUno", "One two\nUno due"],
])("%j changed to %j and to %j becomes %j", (base, mine, theirs, merged) => {
  expect(mergeTexts(base, mine, theirs)).toBe(merged);
});

test("a merge keeps every line that either writer added", () => {
  const lines = fc.array(fc.constantFrom(..."abcdefgh"), { maxLength: 5 });
  const property = fc.property(lines, lines, lines, (base, mine, theirs) => {
    const merged = mergeTexts(base.join("\n"), mine.join("\n"), theirs.join("\n")).split("\n");
    return [...mine, ...theirs].every((line) => base.includes(line) || merged.includes(line));
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
