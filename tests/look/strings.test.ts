import { describe, expect, test } from "vitest";
import en from "../../lang/en.json" with { type: "json" };
import it from "../../lang/it.json" with { type: "json" };
import manifest from "../../system.json" with { type: "json" };
import { keysInUse } from "./keys-in-use.ts";

function flatten(strings: object, prefix = ""): [string, string][] {
  return Object.entries(strings).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const placeholders = (strings: object) =>
  Object.fromEntries(flatten(strings).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]));

test("both languages have the same keys and placeholders", () => {
  expect(placeholders(it)).toStrictEqual(placeholders(en));
});

test("every document type has a name", () => {
  const types = Object.entries(manifest.documentTypes).flatMap(([kind, types]) =>
    Object.keys(types).map((type) => `${kind}.${type}`),
  );
  expect(
    flatten(en.TYPES)
      .map(([key]) => key)
      .sort(),
  ).toEqual(types.sort());
});

describe("the source and the language files", () => {
  const keys = flatten(en.SOGLIA).map(([key]) => key);
  const { patterns, words } = keysInUse(Object.keys(en.SOGLIA));
  const matcher = (pattern: string) =>
    new RegExp(`^${pattern.replaceAll(".", "\\.").replace(/\*+/g, (stars) => (stars === "*" ? "([^.]+)" : "(.+)"))}$`);

  test("every key and refusal reason in use exists", () => {
    expect(patterns).toEqual(expect.arrayContaining(["Refusal.noGM", "Refusal.pushAllFirst", "Act.giveUp", "Cue.*"]));
    expect(patterns.filter((pattern) => !keys.some((key) => matcher(pattern).test(key)))).toEqual([]);
  });

  test("no key is unused", () => {
    const matchers = patterns.map(matcher);
    const isUsed = (key: string) =>
      matchers.some((matcher) =>
        matcher
          .exec(key)
          ?.slice(1)
          .flatMap((path) => path.split("."))
          .every((part) => words.has(part)),
      );
    expect(keys.filter((key) => !isUsed(key))).toEqual([]);
  });
});
