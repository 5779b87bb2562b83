import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";
import { beforeAll, expect, test } from "vitest";

const eslint = new ESLint({ cwd: fileURLToPath(new URL("../..", import.meta.url)) });

async function broken(folder, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${folder}/probe.ts` });
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

/** It has tests of its own, below. */
const LAYER_RULE = "import-x/no-restricted-paths";
const importing = async (folder, path) =>
  (await broken(folder, `import "${path}";`)).filter((rule) => rule !== LAYER_RULE);
const BANNED = ["no-restricted-imports"];
const RULES = ["core/rules", "wulfach/rules", "caos/rules"];

// The first file pays for loading the config and the TypeScript parser.
beforeAll(() => broken("core", ""), 120_000);

test.each(RULES)("%s cannot reach Foundry, the DOM, a clock or randomness", async (folder) => {
  for (const use of [
    "game.user",
    "foundry.utils",
    "document.body",
    "Date.now()",
    "crypto.randomUUID()",
    "localStorage",
    "navigator",
    "self",
  ])
    expect(await broken(folder, `export const probe = ${use};`), use).toEqual(["no-restricted-globals"]);
  expect(await broken(folder, "export const probe = Math.random();")).toEqual(["no-restricted-properties"]);
});

test.each(RULES)("%s imports other rules and nothing else of the system", async (folder) => {
  expect(await importing(folder, "../chat/card.ts")).toEqual(BANNED);
  expect(await importing(folder, "../../core/foundry/i18n.ts")).toEqual(BANNED);
  for (const path of ["valibot", "node:crypto", "./../chat/card.ts"])
    expect(await importing(folder, path)).toEqual(BANNED);
  expect(await broken(folder, 'await import("./sibling.ts");')).toEqual(["no-restricted-syntax"]);
  expect(await importing(folder, "../../core/rules/steps.ts")).toEqual([]);
  expect(await importing(folder, "./sibling.ts")).toEqual([]);
});

test.each([
  ["wulfach", "caos"],
  ["caos", "wulfach"],
])("%s cannot import %s, even for a type", async (game, other) => {
  expect(await importing(game, `../${other}/rules/odds.ts`)).toEqual(BANNED);
  expect(await importing(`${game}/rules`, `../../${other}/rules/odds.ts`)).toEqual(BANNED);
  expect(await broken(`${game}/chat`, `export type { Move } from "../../${other}/rules/moves.ts";`)).toEqual(BANNED);
});

test.each(["wulfach", "caos"])("core cannot import %s", async (game) => {
  expect(await importing("core", `../${game}/rules/odds.ts`)).toEqual(BANNED);
  expect(await importing("core/chat", `../../${game}/rules/odds.ts`)).toEqual(BANNED);
  expect(await importing("core/rules", `../../${game}/rules/odds.ts`)).toEqual(BANNED);
});

test.each(["wulfach", "caos"])("outside its rules, %s may use core and Foundry", async (game) => {
  expect(await broken(`${game}/chat`, 'import "../../core/foundry/i18n.ts"; export const probe = game.user;')).toEqual(
    [],
  );
});

test.each([
  ["core/foundry", "../seal/seal.ts"],
  ["core/referee", "../apps/dialog.ts"],
  ["core/chat", "../index.ts"],
  ["wulfach/data", "../commands/acts.ts"],
  ["caos/chat", "../apps/tracker.ts"],
])("%s cannot look up to %s, by any kind of import", async (folder, path) => {
  for (const code of [`import "${path}";`, `await import("${path}");`, `export type * from "${path}";`])
    expect(await broken(folder, code), code).toContain(LAYER_RULE);
});

test.each(['import { FORMAT } from "./migrations.ts"; export default FORMAT;', 'await import("./migrations.ts");'])(
  "a circle is refused: %s",
  async (code) => {
    const [{ messages }] = await eslint.lintText(code, { filePath: "src/core/foundry/i18n.ts" });
    expect(messages.map(({ ruleId }) => ruleId)).toContain("import-x/no-cycle");
  },
);
