import { expect, test } from "vitest";
import { matches, tidy } from "../../../src/core/rules/text.ts";

test("a search ignores case, accents, punctuation and word order", () => {
  expect(matches("Manifestare spiritualità", "SPIRITUALITA manif")).toBe(true);
  expect(matches("Agire d’istinto", "d'istinto")).toBe(true);
  expect(matches("Mentire", "")).toBe(true);
});

test("a search needs every word", () => {
  expect(matches("Agire d’istinto", "agire ira2")).toBe(false);
});

test("typed text is stored composed and trimmed, with its markup as typed", () => {
  expect(tidy("  Niccolo\u0300\r\n<b>&\r")).toBe("Niccol\u00f2\n<b>&");
});
